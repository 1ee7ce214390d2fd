import { type ResponsesSection, type ResponseSettings, restorableReasons } from '../../../../shared/project/responses';
import { indexesWhere } from '../../indexes';
import { cached, oncePer } from '../../memoize';

/** Ratings by column. Participants and items are indexes into the section's lists. */
export interface Observations {
  /** Where each stands among the section's trials. */
  row: Uint32Array;
  participant: Uint32Array;
  item: Uint32Array;
  /** The second item of a choice. */
  other?: Uint32Array;
  rating: Float64Array;
  participantCount: number;
  itemCount: number;
}

export interface ItemIdentities {
  /** What each item is called everywhere. Different words never share a label. */
  labels: string[];
  /**
   * For each item, the first that is the same word. One file may call “blafe” by its id, and the next by its spelling.
   */
  first: number[];
}

export const itemIdentities = oncePer(
  ({ name, spelling, transcription }: ResponsesSection['items']): ItemIdentities => {
    const firstOfWord = new Map<string, number>();
    const taken = new Set<string>();
    const identities: ItemIdentities = { labels: [], first: [] };
    name.forEach((exported, item) => {
      const written = spelling[item] || exported;
      const word = `${written}\n${transcription[item]}`;
      const first = cached(firstOfWord, word, () => item);
      const label = first < item ? identities.labels[first] : taken.has(written) ? `${written} (${exported})` : written;
      taken.add(label);
      identities.labels.push(label);
      identities.first.push(first);
    });
    return identities;
  },
);

/** By the value of `trials.aside`, whether a trial counts as a rating. */
export function countedAsides({ putBack }: Pick<ResponseSettings, 'putBack'>): boolean[] {
  return [true, ...restorableReasons.map((reason) => putBack.includes(reason))];
}

/** Every trial's number, with the corrections made. */
export const correctedRatings = oncePer(({ trials, settings }: ResponsesSection): number[] => {
  const ratings = settings.corrections.length > 0 ? trials.rating.slice() : trials.rating;
  for (const { trial, rating } of settings.corrections) ratings[trial] = rating;
  return ratings;
});

/** The ratings on the analyzed scale, before any exclusion. */
export function observationsOf(responses: ResponsesSection, withChecks = false): Observations {
  const { trials, settings } = responses;
  const counts = countedAsides({ putBack: withChecks ? [...settings.putBack, 'check'] : settings.putBack });
  const { first } = itemIdentities(responses.items);
  const ratings = correctedRatings(responses);
  const row = indexesWhere(
    trials.rating.length,
    (row) => trials.scale[row] === settings.scale && counts[trials.aside[row]],
  );
  return {
    row,
    participant: row.map((index) => trials.participant[index]),
    item: row.map((index) => first[trials.item[index]]),
    rating: new Float64Array(row).map((index) => ratings[index]),
    ...(trials.other.length > 0 && { other: row.map((index) => first[trials.other[index]]) }),
    participantCount: responses.participants.length,
    itemCount: first.length,
  };
}

export function subset(observations: Observations, keeps: (index: number) => boolean): Observations {
  const { other } = observations;
  const kept = indexesWhere(observations.row.length, keeps);
  if (kept.length === observations.row.length) return observations;
  return {
    ...observations,
    row: kept.map((index) => observations.row[index]),
    participant: kept.map((index) => observations.participant[index]),
    item: kept.map((index) => observations.item[index]),
    ...(other && { other: kept.map((index) => other[index]) }),
    rating: new Float64Array(kept).map((index) => observations.rating[index]),
  };
}
