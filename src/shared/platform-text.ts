import { guardFormula, unguardFormula } from './formula-guard';

// A label, such as a condition, travels through a platform and back. Each function changes only what its platform
// would misread, and `asWritten` undoes it.

const WIDE = 0xfee0;
const widened = (sign: string): string => String.fromCharCode(sign.charCodeAt(0) + WIDE);

/** What pandas, which PsychoPy may read a file with, takes for an empty cell. */
const EMPTY_IN_PANDAS = /^(#?N\/A|#?NA|n\/a|<NA>|NULL|null|-?NaN|-?nan|None)$/;

/**
 * PsychoJS makes a list of square brackets anywhere in a cell, so they become their full-width twins. PsychoPy also
 * runs a cell in round brackets as Python, unless a space follows.
 */
export function forPsychoPy(text: string): string {
  const plain = text.replace(/[[\]]/g, widened);
  return /^\(.*\)$/s.test(plain) || EMPTY_IN_PANDAS.test(plain) ? `${plain} ` : plain;
}

/** Guards only text that could make a spreadsheet run something: `=1+1` gets an apostrophe, and `+voice` does not. */
export function forCsvTable(text: string): string {
  return /^[+-][^(|!]*$/.test(text) ? text : guardFormula(text);
}

/** A row of Loop & Merge is one line, in which `${` starts piped text. */
export function forLoopField(text: string): string {
  return text.replace(/\s*[\t\r\n]\s*/g, ' ').replace(/(?<=\$)\{/g, widened);
}

/** A label as the design has it. Numbered entities are from lists that Blafe 0.1.0 wrote. */
export function asWritten(text: string): string {
  return unguardFormula(text)
    .replace(/[［］｛]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - WIDE))
    .replace(/&#(\d{2,3});/g, (_, code: string) => String.fromCharCode(Number(code)));
}
