import type { View, ViewTab } from '../../../../../shared/api/analysis';
import type { Findings, Reference } from '../../../../../shared/findings';
import type { Progress } from '../../../../../shared/progress';
import type { Standing } from '../../../../../shared/project/plan';
import type { Analysis } from '../prepare';
import type { Study } from '../study';

export type Method = [sentence: string, ...cited: Reference[]];

/** One look at the items. Its tab, its name after --show and its part of the paper follow from this. */
export interface ViewDefinition extends Omit<ViewTab, 'byDefault'> {
  show(study: Study, progress: Progress): View;
  /** Whether it applies to these items, as it does by default. One that does not has no tab and no place in the paper. */
  applies?(analysis: Analysis): boolean;
  /** Whether it looks at every item, even where the analysis is narrowed to a subset. */
  ignoresSubset?: boolean;
  /** Whether it can take only the items that have a transcription. */
  needsSounds?: boolean;
  /** Whether it has nothing to show where one of the two scores has no values. */
  needsBothScores?: boolean;
  /** Absent for a view that is no analysis, such as the list of items. */
  inPaper?: Reporting;
}

export interface Reporting {
  /** Its heading in the plan and in the supplement. */
  title: string;
  /** In the passive, with “was” or “were”, which a preregistration turns into “will be”. */
  methods(study: Study): Method[];
  /** Where it is reported unless the researcher says otherwise. By default, nowhere. */
  standing?(analysis: Analysis): Standing;
  /** Whether it has been run, for one that is too slow to run unasked. */
  isRun?(analysis: Analysis): boolean;
  /** What the paper has in place of the view's text, all its tables and its first two plots, or besides them. */
  findings?(analysis: Analysis, view: View): Partial<Findings>;
}
