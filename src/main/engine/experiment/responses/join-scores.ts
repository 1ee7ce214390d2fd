import { greatest, group, range } from 'd3-array';
import type { ItemColumns } from '../../../../shared/project/responses';
import { initialOnset } from '../../phonology/syllables';
import { readEach, type Reading, type Unreadable } from '../../phonology/transcription';
import type { Lexicon } from '../../phonology/types';
import { soundKey } from '../../phonology/word';
import { itemReadings } from './items';

/** For each item, the rows of another table that are about it. */
export interface Join {
  by: 'transcriptions' | 'sounds' | 'names' | 'initial onsets';
  rows: number[][];
}

/** `place` is that of the table's column that holds the words. */
type KeyedJoin = Join & { place: number };

const isRead = (reading: Reading | Unreadable): reading is Reading => 'word' in reading;

function byText(texts: readonly string[], ofItems: readonly string[]): number[][] {
  // Among spaced segments, “U” and “u” are two sounds.
  const isSpaced = texts.some((text) => text.includes(' '));
  const keyOf = (text: string): string => text.normalize().replace(/[\s/[\]]|\u0361/g, '');
  const [exact, caseless] = [keyOf, (text: string) => keyOf(text).toLowerCase()].map((key) => {
    const rows = group(texts.keys(), (row) => key(texts[row]));
    return (text: string) => rows.get(key(text));
  });
  return ofItems.map((text) => (text && (exact(text) ?? (isSpaced ? undefined : caseless(text)))) || []);
}

/** “ˈbanu” does not match “baˈnu”, but “banu”, which marks no stress, matches either. */
function bySounds(given: (Reading | Unreadable)[], items: (Reading | Unreadable)[]): number[][] {
  const read = given.flatMap((reading, row) => (isRead(reading) ? { ...reading, row } : []));
  const alike = group(read, ({ word }) => soundKey(word.segments));
  const isUnmarked = ({ word, inferredStress, notation }: Reading): boolean =>
    inferredStress || notation === 'spelling' || word.stress.length < 2;
  return items.map((item) => {
    if (!isRead(item)) return [];
    const candidates = alike.get(soundKey(item.word.segments)) ?? [];
    const same = candidates.filter(({ word }) => String(word.stress) === String(item.word.stress));
    const found = same.length > 0 ? same : candidates.filter((other) => isUnmarked(other) || isUnmarked(item));
    return found.map(({ row }) => row);
  });
}

/** Segments for the UCI calculator often carry their stress as a digit: “b a n u1” is “b a n ˈu”. */
function withStressMarks(text: string): string {
  return text
    .replace(/(\S+1 ?)+/g, 'ˈ$&')
    .replace(/(\S+2 ?)+/g, 'ˌ$&')
    .replace(/[012]/g, '');
}

function joinsOn(texts: readonly string[], items: ItemColumns, lexicon: Lexicon): Join[] {
  const { alphabet } = lexicon;
  const readings = itemReadings(items, lexicon);
  const given = readEach(lexicon, texts, { notation: 'sounds' });
  const hasDigits = texts.some((text) => text.includes(' ') && /\p{Ll}1/u.test(text));
  const areOnsets = given.every(
    (reading) => !isRead(reading) || !reading.word.segments.some((one) => alphabet.isNucleus(one)),
  );
  const onsets = (): (Reading | Unreadable)[] =>
    readings.map((item) =>
      isRead(item) ? { ...item, word: { segments: initialOnset(alphabet, item.word), stress: [] } } : item,
    );
  return [
    { by: 'transcriptions', rows: byText(texts, items.transcription) },
    ...[items.name, items.spelling, items.stimulus].map((names): Join => ({ by: 'names', rows: byText(texts, names) })),
    { by: 'sounds', rows: bySounds(given, readings) },
    ...(hasDigits
      ? [
          {
            by: 'sounds' as const,
            rows: bySounds(readEach(lexicon, texts.map(withStressMarks), { notation: 'sounds' }), readings),
          },
        ]
      : []),
    ...(areOnsets ? [{ by: 'initial onsets' as const, rows: bySounds(given, onsets()) }] : []),
  ];
}

/**
 * The one way of joining, by one of a table's columns, that finds the most items. Ways are not mixed, since the
 * spelling “bat” of one item can be the sounds of another.
 */
export function bestJoin(columns: readonly string[][], items: ItemColumns, lexicon: Lexicon): KeyedJoin | undefined {
  const joins = columns.flatMap((texts, place) =>
    (texts.some((text) => /\p{L}{2}|\p{L} /u.test(text) && !/^(nan|-?inf|na)$/i.test(text))
      ? joinsOn(texts, items, lexicon)
      : [{ by: 'names' as const, rows: byText(texts, items.name) }]
    ).map((join) => ({ ...join, place })),
  );
  const found = ({ rows }: Join): number => rows.filter(({ length }) => length > 0).length;
  const best = greatest(joins, found);
  return best && found(best) > 0 ? best : undefined;
}

/** A column's value for each item. One whose rows disagree gets none, and is listed. */
export function joined(
  values: readonly (number | null)[],
  { rows }: Join,
): { values: (number | null)[]; disputed: number[] } {
  const distinct = rows.map((own) => [...new Set(own.map((row) => values[row]))].filter((value) => value !== null));
  return {
    values: distinct.map((own) => (own.length === 1 ? own[0] : null)),
    disputed: range(rows.length).filter((item) => distinct[item].length > 1),
  };
}
