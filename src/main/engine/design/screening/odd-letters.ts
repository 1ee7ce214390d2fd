import { addCount } from '../../collections';
import { realTexts } from '../../phonology/affixes';
import type { Lexicon } from '../../phonology/types';
import { oncePerLanguage } from '../../phonology/word';

/** Three letters in a row must occur in 1 word of a lexicon of 1,000, 2 of 2,000, and 3 of any larger one. */
const WORDS_PER_WITNESS = 1000;
const MOST_WITNESSES = 3;

/** A number for the three letters from a place on, which is quicker to look up than they are. The word's end counts as one. */
function trigramAt(text: string, from: number): number {
  const code = (place: number): number => (place < text.length ? text.charCodeAt(place) % 1024 : 0);
  return (code(from) << 20) | (code(from + 1) << 10) | code(from + 2);
}

const lettersSeen = oncePerLanguage((lexicon) => {
  const counts = new Map<number, number>();
  for (const text of realTexts(lexicon))
    for (let from = 0; from < text.length - 1; from++) addCount(counts, trigramAt(text, from));
  const patterns = lexicon.norms?.().unusualLetters ?? [];
  return {
    counts,
    least: Math.min(MOST_WITNESSES, Math.floor(lexicon.allForms.length / WORDS_PER_WITNESS)),
    unusual: patterns.length > 0 ? new RegExp(patterns.join('|'), 'u') : undefined,
  };
});

/** Letters of a spelling that would stand out among real words. The first `exempt`, a listed onset, may be odd. */
export function oddLettersIn(lexicon: Lexicon, text: string, exempt = 0): string | undefined {
  const { counts, least, unusual } = lettersSeen(lexicon);
  for (let from = exempt; from < text.length - 1; from++)
    if ((counts.get(trigramAt(text, from)) ?? 0) < least) return text.slice(from, from + 3);
  return unusual?.exec(exempt > 0 ? `-${text.slice(exempt)}` : text)?.[0];
}
