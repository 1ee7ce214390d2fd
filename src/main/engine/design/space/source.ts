import { LRUCache } from 'lru-cache';
import { type Description, frameKind } from '../../../../shared/design/description';
import { isListing } from '../../../../shared/design/factor';
import { syllablesBuilt } from '../../../../shared/design/shape';
import { InputError } from '../../../../shared/errors';
import { counted, someOf } from '../../../../shared/format';
import { cached, oncePer } from '../../memoize';
import type { Lexicon } from '../../phonology/types';
import { toIpa } from '../../phonology/write-word';
import type { Candidate } from '../candidate';
import { readCandidates } from '../items/reading';
import type { ListedValues, Scores } from '../scores';
import { naturalness } from '../screening/natural';
import { describeReason, screener } from '../screening/screen';
import { shapeTest } from './shape-rules';
import { distinct, type Space, spaceFor, type SpaceRequest } from './space';

export function spaceRequest(description: Description): SpaceRequest {
  return {
    shape: { ...description.shape, syllables: syllablesBuilt(description) },
    factors: description.factors.filter(isListing),
    framed: frameKind(description) !== 'none',
  };
}

const recentLists = oncePer((_: Lexicon) => new LRUCache<string, Space>({ max: 2 }));

const recentReadings = oncePer((_: Lexicon) => new LRUCache<string, Candidate[]>({ max: 2 }));

function readList(lexicon: Lexicon, words: string[]): Candidate[] {
  return cached(recentReadings(lexicon), JSON.stringify(words), () => readCandidates(lexicon, words));
}

/** The values of each column of the user's list, by `stressedKey`. Of two words that sound alike, the first counts. */
export function listedValues(lexicon: Lexicon, { candidates = [], columns = {} }: Description): ListedValues {
  return new Map(
    Object.entries(columns).map(([id, values]) => {
      if (values.length !== candidates.length) {
        throw new InputError(
          `The column “${id}” has ${counted(values.length, 'value')} for ${counted(candidates.length, 'candidate')}. Give one for each, or null.`,
        );
      }
      const byWord = readList(lexicon, candidates).map(({ stressedKey }, row) => [stressedKey, values[row]] as const);
      return [id, new Map(byWord.reverse())];
    }),
  );
}

function ownSpace(lexicon: Lexicon, words: string[], { shape, screen }: Description): Space {
  const given = readList(lexicon, words);
  const different = distinct(given);
  const candidates = different.filter(shapeTest(lexicon, shape));
  const reasonFor = screener(lexicon, screen);
  const screened = candidates.flatMap((candidate) => {
    const reason = reasonFor(candidate);
    return reason ? `${candidate.spelling ?? toIpa(lexicon, candidate.word)} (${describeReason(reason)})` : [];
  });
  const notes = [
    given.length > different.length &&
      `Your list repeats the sounds of an earlier word ${counted(given.length - different.length, 'time')}.`,
    different.length > candidates.length &&
      `The shape leaves out ${counted(different.length - candidates.length, 'word')} of your list.`,
    screened.length > 0 && `Screening leaves out ${someOf(screened)}.`,
  ];
  return {
    candidates,
    sampled: false,
    notes: notes.filter((note) => note !== false),
    vary: () => [],
    newParts: () => 0,
  };
}

/** Where a design's words come from: the user's own list, or its shape. */
export function sourceOf(lexicon: Lexicon, description: Description): Space {
  const { candidates, shape, screen } = description;
  if (!candidates) return spaceFor(lexicon, spaceRequest(description));
  const key = JSON.stringify([candidates, shape, screen]);
  return cached(recentLists(lexicon), key, () => ownSpace(lexicon, candidates, description));
}

/** The words that a design chooses among, which are ready-made if it asks for nothing unusual. */
export function supplyFor({ lexicon, stock }: Pick<Scores, 'lexicon' | 'stock'>, description: Description): Space {
  return stock?.spaceFor(description) ?? sourceOf(lexicon, description);
}

export function passesScreen(lexicon: Lexicon, description: Description): (candidate: Candidate) => boolean {
  const reasonFor = screener(lexicon, description.screen);
  const verdictOn = naturalness(lexicon, description);
  return (candidate) => (candidate.vetted !== undefined || !verdictOn(candidate).flaw) && !reasonFor(candidate);
}

export function passingScreen(
  lexicon: Lexicon,
  candidates: readonly Candidate[],
  description: Description,
): Candidate[] {
  return candidates.filter(passesScreen(lexicon, description));
}
