/**
 * Aligns words with a whole lexicon, one word to a SIMD lane. src/main/engine/models/lexical/kernel.ts drives it.
 *
 * An alignment is measured by its gain: what its substitutions save over deleting all of one word and inserting all
 * of the other. Insertions and deletions gain nothing, so a cell of the table takes three instructions.
 *
 * Every form is cut into a prefix and a suffix that it shares with other forms. Each distinct prefix is aligned once
 * with the word's beginnings, and each distinct suffix once with its endings. A form's gain is then the best, over the
 * places where the word can be cut, of the two halves together (Hirschberg 1975).
 */
export { distances } from './distances';
export { attach } from './layout';
export { scaledProduct, stepBothWays, sumRows } from './maxent';
export { attachNearest, countNearest } from './nearest';
export { pass } from './pass';
export { sumAtDecays, tally } from './tally';
