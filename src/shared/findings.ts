import type { Plot } from './figures/plot';
import type { Provenance } from './files';
import type { Section } from './manuscript';
import type { Figure } from './project/figures';
import { DETAILS, type PlanItem } from './project/plan';
import type { ScoreDescription } from './score/description';
import type { Table } from './table';

/** A published source, with what BibTeX and an APA reference list need. */
export interface Reference {
  key: string;
  type: 'article' | 'book' | 'incollection' | 'inproceedings' | 'phdthesis' | 'unpublished' | 'misc';
  /** "Family, Given". */
  authors: string[];
  year: number;
  /** Tells apart works of the same authors and year. Text cites it as 2007a, and loses the letter where it is alone. */
  letter?: string;
  title: string;
  /** The journal, book, proceedings, university or publisher. */
  venue?: string;
  /** Of the book or proceedings that `venue` names. */
  publisher?: string;
  volume?: string;
  issue?: string;
  pages?: string;
  doi?: string;
}

/** Where a paragraph points to its tables and figure. The paper numbers them, and puts “ (Table 2; Figure 1)” here. */
export const SEE = '\ufffc';

/** What one part of a project contributes to the paper. Every field may be empty. */
export interface Findings {
  /** Absent where the part is in every paper, as the design and the data are. */
  item?: PlanItem;
  /** Tables to print. */
  tables: Table[];
  /** Tables too long to print, for the archive. Every column has `help`, which makes the codebook. */
  data: Table[];
  /** Any of these can be a panel of the user's figures, whether or not the part is reported. */
  plots: Plot[];
  /** Those of them that illustrate the text, by id. */
  figure?: { name: string; plots: string[] };
  /** Plain-text paragraphs, written from what was done. */
  methods: string[];
  results: string[];
  /** The scores that the text names. The paper defines each once. */
  scores: ScoreDescription[];
  /** The works that the text may cite. The paper lists those that it does. */
  references: Reference[];
  provenance: Provenance;
  /** R code that recomputes this part's statistics from `data`, where table `x` is the data frame `tables[["x"]]`. */
  rCode: string[];
}

/** A whole project as the plan has it reported. Tables and figures are numbered, the supplement's from S1. */
export interface Paper extends Pick<Findings, 'tables' | 'data' | 'references' | 'provenance' | 'rCode'> {
  text: Section[];
  supplement: Section[];
  figures: (Figure & { number: string })[];
}

export const noFindings: Findings = {
  tables: [],
  data: [],
  plots: [],
  methods: [],
  results: [],
  scores: [],
  references: [],
  provenance: [],
  rCode: [],
};

export const detailsOf = (parts: Partial<Findings>): Findings => ({ ...noFindings, ...parts, item: DETAILS });

/** The sentences that apply, as one paragraph, or as none if none does. */
export function paragraphOf(...sentences: (string | false | null | undefined)[]): string[] {
  return [sentences.filter(Boolean).join(' ')].filter(Boolean);
}
