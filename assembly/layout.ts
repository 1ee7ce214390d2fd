/** The bytes in a vector. */
export const VECTOR: usize = 16;

/**
 * A prefix or suffix: one segment added to a shorter one. Its column holds a vector for each segment of the words: at
 * i, the best gain against their first (or last) i + 1 segments. Column 0 belongs to the empty prefix or suffix.
 */
@unmanaged
export class Part {
  /** Its row in the gains. */
  segment: usize;
  parentColumn: usize;
  column: usize;
  /** Its forms run from where those of the part before it end, up to this address. A suffix has none. */
  formsEnd: usize;
}

@unmanaged
export class Form {
  suffixColumn: usize;
  weight: f32;
}

/** A few words of one length. */
@unmanaged
export class Batch {
  /** The four sums of `pass`. */
  low: v128;
  high: v128;
  /** For each word, the address of the form that must not count, or 0. */
  leftOut: v128;
  /** A column of gains for no segment, then two for each: against the words read forward, and backward. */
  gains: usize;
  columns: usize;
  unit: f32;
  /** Where to write a vector of gains for each form, or 0. */
  formGains: usize;
}

export const PART: usize = offsetof<Part>();
export const FORM: usize = offsetof<Form>();

/** Suffixes come before prefixes, and parents before children. The forms begin where the parts end. */
export let parts: usize;
export let forms: usize;
/** For each form, two integers: its index in the lexicon, and its length. */
export let formNotes: usize;

export function attach(partsAt: usize, formsAt: usize, formNotesAt: usize): void {
  parts = partsAt;
  forms = formsAt;
  formNotes = formNotesAt;
}
