import { range } from 'd3-array';
import type { ItemColumns, ResponsesSection } from '../../../../shared/project/responses';
import { oncePer } from '../../memoize';
import { readEach, type Reading, type Unreadable } from '../../phonology/transcription';
import type { Lexicon, Word } from '../../phonology/types';
import { toIpa } from '../../phonology/write-word';
import { type ItemMean, itemMeans } from './item-means';

/** An id such as “w3k9x2ab”, alone or as it begins a sound file's name: “w3k9x2ab_blafe”. */
const STIMULUS_ID = /^w[\da-z]{7}(s\d+)?(_[a-z]+)?$/;

/**
 * The items known only by a stimulus id. “wardrobe” has the shape of one, so some name must also hold a digit or be
 * marked as an id.
 */
export const bareIds = oncePer(({ name, spelling, transcription, stimulus }: ItemColumns): Set<number> => {
  const alike = range(name.length).filter((item) => STIMULUS_ID.test(name[item]));
  const areIds = alike.some((item) => /\d/.test(name[item]) || stimulus[item] === name[item]);
  const isBare = (item: number): boolean =>
    [spelling, transcription].every((texts) => !texts[item] || texts[item] === name[item]);
  return new Set(areIds ? alike.filter(isBare) : []);
});

const NEEDS_STIMULI = 'A stimulus’s id, not a word.';

const readingsOf = oncePer((lexicon: Lexicon) =>
  oncePer((items: ItemColumns) => {
    const readings = new Array<Reading | Unreadable>(items.name.length);
    const [transcribed, spelled] = [true, false].map((has) =>
      range(readings.length).filter((item) => !!items.transcription[item] === has && !bareIds(items).has(item)),
    );
    const sounds = transcribed.map((item) => items.transcription[item]);
    readEach(lexicon, sounds, { notation: 'sounds' }).forEach(
      (reading, index) => (readings[transcribed[index]] = reading),
    );
    const names = spelled.map((item) => items.spelling[item] || items.name[item]);
    readEach(lexicon, names).forEach((reading, index) => (readings[spelled[index]] = reading));
    for (const item of bareIds(items)) readings[item] = { problem: NEEDS_STIMULI };
    return readings;
  }),
);

/** How each of the section's items is pronounced: by its transcription or, without one, by its name. */
export function itemReadings(items: ItemColumns, lexicon: Lexicon): (Reading | Unreadable)[] {
  return readingsOf(lexicon)(items);
}

export interface RatedItem extends ItemMean {
  /** Absent, with a `problem`, if the item cannot be read. */
  word?: Word;
  problem?: string;
  ipa: string;
  /** The pronunciation is assumed from the spelling, and must be shown. */
  fromSpelling: boolean;
}

/** An item's name is its spelling, unless it is a code or the transcription itself. */
export function spellingAt({ name, spelling, transcription }: ItemColumns, item: number): string | undefined {
  const isSpelled = /^[\p{L}\p{M}'’-]+$/u.test(name[item]) && name[item] !== transcription[item];
  return spelling[item] || (isSpelled ? name[item] : undefined);
}

/** The analyzed items with their means and pronunciations. */
export function ratedItems(responses: ResponsesSection, lexicon: Lexicon): RatedItem[] {
  const { items } = responses;
  const readings = itemReadings(items, lexicon);
  return itemMeans(responses).map((rated) => {
    const reading = readings[rated.index];
    return {
      ...rated,
      ...('problem' in reading
        ? { problem: reading.problem, ipa: '', fromSpelling: false }
        : {
            word: { ...reading.word, spelling: spellingAt(items, rated.index) ?? reading.word.spelling },
            ipa: toIpa(lexicon, reading.word),
            fromSpelling: reading.notation === 'spelling',
          }),
    };
  });
}
