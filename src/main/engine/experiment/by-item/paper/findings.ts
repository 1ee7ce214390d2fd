import { groups } from 'd3-array';
import { detailsOf, type Findings, noFindings, paragraphOf } from '../../../../../shared/findings';
import { counted, formatCount, formatR, someOf } from '../../../../../shared/format';
import { ignoreProgress, type Progress, stage } from '../../../../../shared/progress';
import type { Standings } from '../../../../../shared/project/plan';
import { familyLabels } from '../../../../../shared/score/description';
import { scoreFact } from '../../../models/score-provenance';
import { seiboldMcPhee1979 } from '../../../references/statistics';
import { RESAMPLES } from '../../../stats/commonality';
import { MIN_ITEMS, sides } from '../comparison';
import type { Analysis } from '../prepare';
import { leftOutTable } from '../report';
import { hasValues } from '../study';
import { offeredViews, standingByDefault, viewOf } from '../views';
import type { ViewDefinition } from '../views/definition';
import { itemTable } from '../views/items';
import { itemsInR } from './r-code';

/** Which items and participants the analyses took, and their table for the archive. */
function scopeOf({ study, whole, plan, leftOut, guessed, responses }: Analysis): Findings {
  const { subset, group, seed } = plan.choices;
  const items = itemTable(study, ignoreProgress);
  const isNarrowed = study.items.length < whole.items.length;
  const scored = sides.filter((side) => hasValues(study[side]));
  return {
    ...noFindings,
    data: [items.table],
    methods: paragraphOf(
      subset &&
        isNarrowed &&
        `Only the ${counted(study.items.length, 'item')} whose “${subset.column}” was “${subset.value}” were analyzed.`,
      group !== null && `Only the participants of the group “${group}” were analyzed.`,
      ...groups(leftOut, ({ isRead, reason }) =>
        isRead ? reason.replace(/^It has (.*)\.$/, '$1') : 'no usable transcription',
      ).map(
        ([lack, items]) =>
          `The analysis left out ${counted(items.length, 'item')} with ${lack}: ${someOf(items.map(({ item }) => item))}.`,
      ),
      guessed.length > 0 && `For ${counted(guessed.length, 'item')}, the pronunciation was inferred from the spelling.`,
    ),
    // The reliability of all the data flatters a part of them: words and nonwords differ far more than nonwords do.
    results: paragraphOf(
      (isNarrowed || group !== null) &&
        responses.level === 'trials' &&
        study.ceiling !== undefined &&
        `In the data that were analyzed, the reliability was ${formatR(study.ceiling ** 2)}.`,
    ),
    provenance: [
      ...scored.map((side): [string, string] => [`${familyLabels[side]} score`, study[side].name]),
      ...scored.map((side) => scoreFact(study[side])),
      ['Seed of the analysis', String(seed)],
    ],
    rCode: study.items.length < MIN_ITEMS ? [] : [itemsInR(study, items)],
  };
}

/** What a view adds to the Methods. That much is known before there are any responses. */
export function plannedPart(analysis: Analysis, view: ViewDefinition): Findings[] {
  if (!view.inPaper) return [];
  const methods = view.inPaper.methods(analysis.study);
  return [
    {
      ...noFindings,
      item: { id: view.name, label: view.inPaper.title, byDefault: standingByDefault(view, analysis) ?? 'omitted' },
      methods: paragraphOf(...methods.map(([sentence]) => sentence)),
      scores: view.question === 'conditions' ? [] : sides.map((side) => analysis.study[side]).filter(hasValues),
      references: methods.flatMap(([, ...cited]) => cited),
    },
  ];
}

/** A part for the items, one for each analysis that applies to them, and the details. With `marks`, only the reported ones. */
export function findingsOf(analysis: Analysis, progress: Progress, marks?: Standings): Findings[] {
  const { study, leftOut } = analysis;
  if (study.items.length === 0) return [];
  const run = offeredViews(analysis)
    .filter(({ inPaper }) => inPaper && (inPaper.isRun?.(analysis) ?? true))
    .filter((view) => !marks || (marks[view.name] ?? standingByDefault(view, analysis)) !== 'omitted');
  const parts = run.flatMap((definition, done): Findings[] => {
    const view = viewOf(analysis, definition.name, stage(progress, done / run.length, (done + 1) / run.length));
    const { text, tables, plots } = view;
    if (tables.length + plots.length === 0) return [];
    return plannedPart(analysis, definition).map((part) => ({
      ...part,
      tables,
      plots,
      figure: { name: part.item?.label ?? '', plots: plots.slice(0, 2).map(({ id }) => id) },
      results: paragraphOf(...text),
      ...definition.inPaper?.findings?.(analysis, view),
    }));
  });
  const resampling = `In the regressions by item, the explained variance was split into unique and shared parts (Seibold & McPhee, 1979), with 95% percentile intervals from ${formatCount(RESAMPLES)} bootstrap resamples of the items (seed ${study.seed}). Those of the unique parts were taken on the semipartial correlations and squared.`;
  const details = detailsOf({
    methods: study.items.length < MIN_ITEMS ? [] : [resampling],
    references: [seiboldMcPhee1979],
    tables: leftOut.length > 0 ? [leftOutTable(analysis)] : [],
  });
  return [scopeOf(analysis), ...parts, details];
}
