import { greatest, max, median, sum } from 'd3-array';
import type { Progress } from '../../../../shared/progress';
import { inventoryOf } from '../../phonology/features';
import { similarity } from '../../phonology/similarity';
import type { Lexicon, Segment, Word } from '../../phonology/types';
import { spacedIpa } from '../../phonology/write-word';
import { bigram } from '../bigram';
import type { TrainingSet } from '../training';
import { trigram } from '../trigram';
import { countSteps } from './counts';
import { estimatesOf } from './estimates';
import type { Surprisals } from './recipe';
import { parse, type Role, shapeOf, TABLE_ROLES, walkSteps } from './steps';

const STRESS_MARKS = ['σ', 'ˈσ', 'ˌσ'];

/** About what a real word costs after its onset. With it, onsets alone fall on the same scale as words. */
const REST_OF_WORD = 10;

export type Part = Role | 'foreign segment' | 'shape' | 'trigrams' | 'rarity of segments' | 'rest of a word';

/** Which of the recipe's weights each part takes. */
export const KINDS: Record<Part, keyof Surprisals> = {
  'initial onset': 'full',
  'final coda': 'full',
  'foreign segment': 'full',
  'rest of a word': 'full',
  onset: 'inside',
  nucleus: 'inside',
  coda: 'inside',
  trigrams: 'inside',
  'rarity of segments': 'inside',
  'vowel tier': 'vowelTier',
  'consonant tier': 'consonantTier',
  shape: 'shape',
};

export type Charge = (surprisal: number, part: Part, describe: () => string) => void;

interface SurprisalModel {
  /** Adds up the surprisal of each step of a word, and shows each to `onCharge`. */
  surprisalsOf: (word: Word, onCharge?: Charge) => Surprisals;
  /** The log of the word's bigram probability over that of its segments one by one. */
  pairCohesionOf: (word: Word) => number;
}

/** `real` is the sample of real words whose sequences and segments count as ordinary. */
export function trainSurprisal(
  lexicon: Lexicon,
  training: TrainingSet,
  real: readonly Word[],
  progress: Progress,
): SurprisalModel {
  const { alphabet } = lexicon;
  const none = alphabet.size;
  const counts = countSteps(lexicon, training, progress);
  const estimates = estimatesOf(alphabet, counts);

  // A foreign segment is heard as the nearest native one, and is rarer than anything in the lexicon.
  const foreignSurprisal = Math.log(1 + sum(counts.wordsBySize));
  const nearest: Segment[] = [];
  const nativeOf = (segment: Segment): Segment =>
    segment < none
      ? segment
      : (nearest[segment] ??= greatest(
          inventoryOf(alphabet),
          (other: Segment) =>
            similarity(alphabet, segment, other) + Number(alphabet.isNucleus(segment) === alphabet.isNucleus(other)),
        )!);

  // Trigrams and segments are charged only what they cost above a typical one, so that length itself costs nothing.
  const [bigrams, trigrams] = [bigram, trigram].map((model) =>
    model.train(lexicon, model.parameters.parse({ domain: training.domain }), progress),
  );
  const ordinaryTrigram =
    median(real, (word) => -trigrams.score(word) / (training.partOf(word).segments.length + 1)) ?? 0;
  const tokens = sum(counts.segments) + none;
  const rarities = counts.segments.map((count) => Math.log(tokens / (count + 1)));
  const rarityOf = ({ segments }: Word): number => segments.reduce((total, segment) => total + rarities[segment], 0);
  const ordinaryRarity = sum(rarities, (rarity) => rarity * Math.exp(-rarity));

  const shapeProbability = (shape: string): number => counts.shapes.probability(shape, 4 ** -(shape.length + 1));
  const commonestShape = max(counts.shapes.counts.keys(), shapeProbability) ?? 1;

  function describeStep(role: Role, far: number, near: number, outcome: number): string {
    const context = [far, near].filter((segment) => segment !== none);
    const next = outcome === none ? '|' : alphabet.ipaOf(outcome);
    return context.length > 0 ? `(${spacedIpa(alphabet, context)}${role.endsWith('tier') ? ' …' : ''}) ${next}` : next;
  }

  function surprisalsOf(whole: Word, onCharge?: Charge): Surprisals {
    const totals = { full: 0, inside: 0, vowelTier: 0, consonantTier: 0, shape: 0 };
    const charge: Charge = (surprisal, part, describe) => {
      totals[KINDS[part]] += surprisal;
      onCharge?.(surprisal, part, describe);
    };
    const { segments, stress } = training.partOf(whole);
    const word = { segments: segments.map(nativeOf), stress };
    const parsed = parse(lexicon, word);
    const tables = estimates[parsed.size];
    walkSteps(lexicon, parsed, (table, far, near, outcome) => {
      const role = TABLE_ROLES[table];
      charge(-tables[table](far, near)[outcome], role, () => describeStep(role, far, near, outcome));
    });
    for (const segment of segments) {
      if (segment < none) continue;
      const describe = (): string => `${alphabet.ipaOf(segment)} → ${alphabet.ipaOf(nativeOf(segment))}`;
      charge(foreignSurprisal, 'foreign segment', describe);
    }
    const describeAll = (): string => spacedIpa(alphabet, word.segments) || '∅';
    charge(-trigrams.score(word) - ordinaryTrigram * (segments.length + 1), 'trigrams', describeAll);
    charge(rarityOf(word) - ordinaryRarity * segments.length, 'rarity of segments', describeAll);
    if (training.domain === 'onset') {
      charge(REST_OF_WORD, 'rest of a word', () => '…');
      return totals;
    }
    const shape = shapeOf(parsed);
    const describeShape = (): string => [...shape].map((level) => STRESS_MARKS[+level]).join('') || '∅';
    // It is bounded, or else all the words of a rare shape would score alike.
    charge(1 - Math.sqrt(shapeProbability(shape) / commonestShape), 'shape', describeShape);
    return totals;
  }

  function pairCohesionOf(whole: Word): number {
    const word = { segments: training.partOf(whole).segments.map(nativeOf), stress: [] };
    return bigrams.score(word) + rarityOf(word);
  }

  return { surprisalsOf, pairCohesionOf };
}
