import type { Reference } from '../../../../shared/findings';
import type { Study as PowerStudy } from '../../../../shared/power';
import type { TaskInfo } from '../../../../shared/project/response';
import type { ResponsesSection } from '../../../../shared/project/responses';
import type { Family } from '../../../../shared/regression';
import type { Cell } from '../../../../shared/table';
import type { Estimator } from '../responses/estimator';
import type { Observations } from '../responses/observations';

/** How tables, figures and sentences speak of a measure. */
export interface MeasureWords {
  /** Its column in tables and in R. */
  key: string;
  /** An item's value: “rating”. */
  one: string;
  many: string;
  /** In a methods section: “mean ratings”. */
  inFull: string;
  /** For an axis: “Mean rating”. */
  label: string;
  /** What the more wordlike items should do (“are rated higher”), and the opposite (“are rated lower”). */
  expected: string;
  opposite: string;
  /** What to suspect if every model runs the opposite way. */
  ifOpposite?: string;
  /** For a headline, where a score follows: “Ratings follow”, “Ratings run against”. */
  subject: string;
  follow: string;
  runAgainst: string;
  /** The more wordlike items should have the lower values. */
  higherIsWorse: boolean;
  /** What a high value says about wordlikeness, where that is not plain. */
  meaning?: string;
}

/** A column that a model by trial can explain. */
export interface TrialOutcome {
  name: string;
  help: string;
  /** For the middle of a sentence. Of a logistic model, it names the probability. */
  phrase?: string;
  /** For a methods section. */
  definition?: string;
  /** Which trials have no value. */
  gaps?: string;
  /** It holds the answers as they were given, and not the measure's values. */
  isRaw?: boolean;
}

/** One way to give each item a number, with the model of the single trials that goes with it. */
export interface Measure {
  id: string;
  label: string;
  help: string;
  /** Whether the responses hold what it needs. By default they do. */
  isAvailable?(responses: ResponsesSection): boolean;
  /** `columnOf` gives a column of the items under analysis. */
  words(responses: ResponsesSection, columnOf: (name: string) => Cell[]): MeasureWords;
  /** What each trial that passed the exclusions counts for; NaN where the measure leaves it out. */
  valuesOf(kept: Observations, responses: ResponsesSection): Float64Array;
  /** What those values are, for an axis. */
  trialLabel(responses: ResponsesSection): string;
  /** Whether the user may transform the values. */
  takesTransform?: boolean;
  estimator(responses: ResponsesSection): Estimator;
  outcomes(responses: ResponsesSection): TrialOutcome[];
  model(responses: ResponsesSection): { outcome: string; family: Family; reason: string };
  /** A study to start from, in planning a sample size. */
  power(responses: ResponsesSection): Partial<PowerStudy>;
  /** How the items' values were found. `analyzed` has the trials that it used. */
  methods(responses: ResponsesSection, kept: Observations, analyzed: Observations): string[];
  /** What finding them showed besides. */
  results?(analyzed: Observations): string | false;
  /** How they will be found, for a preregistration, where that takes more than a mean. */
  plannedMethod?: string;
  references?: Reference[];
  /** R code that finds the `analyzed` column of `trials` again, where that takes more than a transform. */
  rCode?(responses: ResponsesSection): string;
  /** What a reader must know of the items' values. `included` has the trials that it could have used. */
  cautions?(included: Observations, analyzed: Observations): string[];
}

/** What participants do. Exclusions, reliability, both analyses, power and the paper follow from it. */
export interface Task extends TaskInfo {
  /** The first is the default. */
  measures: Measure[];
  /** To follow “In all, 30 participants”. `responses` counts them: “900 ratings”. */
  did(responses: string, items: string, section: ResponsesSection): string;
  /** How participants' levels may differ, to follow “Each participant may”. */
  participantsMay: string;
  /** A column that divides the items into kinds on which the measures mean different things. */
  kinds?: { column: string; caution: string };
}
