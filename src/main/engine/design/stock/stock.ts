import type { Spelling } from '../../../../shared/api/design';
import { type Description, descriptionSchema } from '../../../../shared/design/description';
import { cached } from '../../memoize';
import { syllabify } from '../../phonology/syllables';
import type { Lexicon } from '../../phonology/types';
import { segmentsIn } from '../../phonology/word';
import { type Candidate, keysOf } from '../candidate';
import { spaceRequest } from '../space/source';
import { type Space, spaceFor } from '../space/space';

/** The plain words of one number of syllables, by column. */
export interface Shelf {
  stress: number[];
  sampled: boolean;
  /** Sound keys: the words that pass screening, and after them others that only percentiles refer to. */
  keys: string[];
  /** For each word that passes: its best spelling, if it has one, and its `oddnessIn`. */
  spellings: (Spelling | null)[];
  oddness: number[];
  /** The rows that percentiles refer to. */
  base: number[];
  /** For each word, by `recipeKey`. */
  scores: Record<string, number[]>;
}

/** Undefined if there is no shelf for so many syllables. */
type ShelfReader = (syllables: number) => Shelf | undefined;

/** A key for all that decides a design's candidates. Bans are left out, since they only remove words from a shelf. */
function wantsOf(description: Description, stress: string): string {
  const { shape, factors, framed } = spaceRequest(description);
  const { screen, candidates, twins } = description;
  const rules = { ...shape, stress: shape.stress ?? stress, ...screen, banned: 0, exclude: 0 };
  const stated = Object.entries(rules).filter(([, value]) => value !== undefined);
  return JSON.stringify([stated.sort(), factors, framed, Boolean(candidates ?? twins)]);
}

/**
 * Words that were made, screened, spelled and scored ahead of time, for a built-in lexicon. Nearly all the time of a
 * plain design would go into that, and it is the same for every run.
 */
export class Stock {
  private readonly rows = new Map<Shelf, Map<string, number>>();
  private readonly spaces = new Map<Shelf, Space>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly shelfFor: ShelfReader,
  ) {}

  /** Undefined unless the design's shape and screening are the default ones. */
  spaceFor(description: Description): Space | undefined {
    const { syllables = 1 } = spaceRequest(description).shape;
    const shelf = this.shelfFor(syllables);
    const plain = descriptionSchema.parse({ shape: { syllables } });
    if (!shelf || wantsOf(description, shelf.stress.join('')) !== wantsOf(plain, shelf.stress.join(''))) return;
    return cached(this.spaces, shelf, () => this.unpack(shelf, plain));
  }

  oddnessOf(candidate: Candidate): number | undefined {
    return this.lookUp(candidate, ({ oddness }) => oddness);
  }

  scoreOf(recipeKey: string, candidate: Candidate): number | undefined {
    return this.lookUp(candidate, ({ scores }) => scores[recipeKey]);
  }

  private lookUp({ key, word }: Candidate, columnOf: (shelf: Shelf) => number[] | undefined): number | undefined {
    const shelf = this.shelfFor(word.stress.length);
    const column = shelf && columnOf(shelf);
    if (!column || shelf.stress.some((level, syllable) => level !== word.stress[syllable])) return undefined;
    const row = cached(this.rows, shelf, () => new Map(shelf.keys.map((each, place) => [each, place]))).get(key);
    return row === undefined ? undefined : column[row];
  }

  private unpack({ stress, sampled, keys, spellings, base }: Shelf, plain: Description): Space {
    const words = keys.map((text, row): Candidate => {
      const word = { segments: segmentsIn(text), stress };
      const { key, stressedKey } = keysOf(word);
      return { key, stressedKey, word, syllables: syllabify(this.lexicon, word), vetted: spellings.at(row) };
    });
    let live: Space | undefined;
    return {
      candidates: words.slice(0, spellings.length),
      sampled,
      forPercentiles: () => base.map((row) => words[row]),
      vary: (...given) => (live ??= spaceFor(this.lexicon, spaceRequest(plain))).vary(...given),
      newParts: () => 0,
      notes: [],
    };
  }
}
