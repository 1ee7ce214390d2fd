import { LRUCache } from 'lru-cache';
import type { Progress } from '../../../../shared/progress';
import type { Judged } from '../../../../shared/project/heard';
import type { ResponsesSection } from '../../../../shared/project/responses';
import { cached } from '../../memoize';
import type { Lexicon } from '../../phonology/types';
import { oncePerLanguage } from '../../phonology/word';
import { itemReadings, spellingAt } from '../responses/items';
import { judgeTyped, without } from './judge';
import { heardByTrial } from './verdicts';

/** Every edit of an item and every import asks for all the verdicts again, and few of them change. */
const judgments = oncePerLanguage(() => new LRUCache<string, ReturnType<typeof judgeTyped>>({ max: 200_000 }));

/** A verdict on each different response to each item. */
export function judgeAll(responses: ResponsesSection, lexicon: Lexicon, progress: Progress): Judged[] {
  const { items } = responses;
  const readings = itemReadings(items, lexicon);
  const indexes = new Map(items.name.map((name, index) => [name, index]));
  const distinct = [...new Set(heardByTrial(responses))].filter((heard) => heard !== undefined);
  return distinct.map(({ item, typed }, done) => {
    if (done % 200 === 0) progress(done / distinct.length, 'Judging what was typed');
    const index = indexes.get(item)!;
    const reading = readings[index];
    if ('problem' in reading) return { item, typed, ...without('unjudged', 'the item has no pronunciation') };
    const word = { ...reading.word, spelling: spellingAt(items, index) };
    const key = JSON.stringify([word.segments, word.spelling, typed]);
    return { item, typed, ...cached(judgments(lexicon), key, () => judgeTyped(lexicon, word, typed)) };
  });
}
