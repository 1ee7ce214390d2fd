import { addCount } from '../../../../engine/collections';
import { tableWith } from '../../table';
import { hintsAtRating } from '../../vocabulary';
import { cell, derived } from '../fields';
import type { Platform } from '../platform';
import { melt } from '../wide/melt';

const TIMESTAMP =
  /^(timestamp|zeitstempel|horodateur|marcatemporal|carimbodedatahora|informazionicronologiche|tijdstempel|sygnaturaczasowa|отметкавремени|时间戳记)$/;
/** “Timestamp, word, rating” is a typed table, and no form. */
const isOfLongTable = (key: string): boolean => key !== 'score' && hintsAtRating(key);

export const googleForms: Platform = {
  name: 'Google Forms',
  recognize: (sheet) =>
    tableWith(sheet, (keys) => TIMESTAMP.test(keys[0]) && keys.length > 2 && !keys.some(isOfLongTable)),
  read(frame) {
    const [timestamp] = frame.fields;
    // The form gives no id. The time tells responses apart across waves, once those of one second are numbered.
    const seen = new Map<string, number>();
    const submission = derived('(each response)', frame.length, (row) => {
      return `${cell(timestamp, row)} ${addCount(seen, `${cell(frame.source, row)}\n${cell(timestamp, row)}`)}`;
    });
    return melt(frame, { submission, isOwn: (field) => field === timestamp || field.name === 'Score' });
  },
};
