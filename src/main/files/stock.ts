import { existsSync, readFileSync } from 'node:fs';
import { type Shelf, Stock } from '../engine/design/stock/stock';
import { cached, oncePer } from '../engine/memoize';
import type { Lexicon } from '../engine/phonology/types';
import { packagePath } from './package';

export const STOCK_FOLDER = packagePath('resources/generated/stock');

/** The fingerprint keeps a shelf from any lexicon, chart or filter but its own. */
export function shelfPath({ fingerprint }: Lexicon, syllables: number): string {
  return `${STOCK_FOLDER}/${fingerprint}-${syllables}.json`;
}

/** What scripts/build-stock.ts has made for a lexicon, which is nothing for most. */
export const stockOf = oncePer((lexicon: Lexicon): Stock => {
  const shelves = new Map<number, Shelf | undefined>();
  const read = (path: string): Shelf | undefined =>
    existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Shelf) : undefined;
  return new Stock(lexicon, (syllables) =>
    cached<number, Shelf | undefined>(shelves, syllables, () => read(shelfPath(lexicon, syllables))),
  );
});
