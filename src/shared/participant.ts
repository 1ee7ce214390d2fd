import type { Delivery } from './project/delivery';
import type { Role } from './project/designs';
import type { ValueRule } from './project/responses';
import type { Procedure, Wording } from './project/wording';

/** Where the results go. A preview keeps none. */
export type Destination = { to: 'download' | 'jatos' | 'preview' } | { to: 'datapipe'; address: string; id: string };

export interface Word {
  id: string;
  spelling: string;
  isReal?: true;
  /** The recording's bytes, in base64. */
  sound?: string;
}

export interface PlannedTrial {
  /** Indexes into `words`: one, or the left and the right. */
  words: number[];
  role: Role;
  /** A choice's id, or the real word of a twin. */
  pair?: string;
}

/** All that the ready-made experiment knows. It stands in the page as JSON, in the element `DATA_ELEMENT`. */
export interface ExperimentData {
  /** Changes with the trials, so that answers kept from one experiment are never resumed in another. */
  id: string;
  procedure: Procedure;
  destination: Destination;
  settings: Omit<Delivery, 'wording'>;
  wording: Wording;
  words: Word[];
  trials: PlannedTrial[];
  /** Indexes into `trials`. */
  practice: number[];
  /** Indexes into `trials`, by list and then by order. */
  orders: number[][][];
}

export const DATA_ELEMENT = 'experiment';

/** The results start with these columns, by which Ratings knows them. DataPipe asks for `trial_type` by default. */
export const FIRST_COLUMNS = ['participant', 'run', 'list', 'trial', 'trial_type'];
/** Followed by the procedure, in `trial_type`. */
export const TRIAL_TYPE_PREFIX = 'blafe-';
/** Followed by a question's name, so that it cannot take that of another column. */
export const QUESTION_PREFIX = 'about_';
export const SOUND_FAILED = 'sound failed';
/** The columns that count a participant's failed checks, and what a count above 0 means. */
export const recordedChecks = [
  { column: 'attention_failed', failure: 'failed an attention check' },
  { column: 'sound_check_failed', failure: 'failed the headphone check' },
];
/** Excludes whoever has a count above 0 in one of those columns. */
export const ruleOfCheck = (column: string): ValueRule => ({ column, test: 'above', values: ['0'], isWhole: true });

/** What Ratings calls the source of these results. */
export const READY_MADE = 'the ready-made experiment';

/** Five rounds of six pass the headphone check (Woods et al., 2017). */
export const roundsToPass = (rounds: number): number => Math.ceil((5 * rounds) / 6);
