import { detailsOf, type Findings, noFindings, paragraphOf } from '../../../../shared/findings';
import { capitalized, formatCount, formatR } from '../../../../shared/format';
import type { Progress } from '../../../../shared/progress';
import type { ResponsesSection } from '../../../../shared/project/responses';
import { ruleLabels, transformLabels } from '../../../../shared/ratings/labels';
import type { Table } from '../../../../shared/table';
import { shroutFleiss1979 } from '../../references/statistics';
import { correctionsTable } from './corrections';
import { measureOf, taskOf } from '../tasks';
import { screened } from './exclusions';
import { firstLook } from './first-look';
import { codedTable } from './given-table';
import { groupReliabilityInR, reliabilityByGroup } from './group-reliability';
import { groupsOf } from './groups';
import { ratingsMethods } from './methods';
import { participantsTable } from './overview';
import { SPLIT_SEED } from './reliability';
import { analyzedObservations, analyzedScale } from './trials';

const SINGLE_TRIALS_IN_R = `within <- with(trials, sum((analyzed - ave(analyzed, item))^2))
total <- with(trials, sum((analyzed - mean(analyzed))^2))
error <- within / (nrow(trials) - nrow(cells))
print(c(omega_squared = (total - within - (nrow(cells) - 1) * error) / (total + error)))
if (requireNamespace("lme4", quietly = TRUE)) try({
  fit <- lme4::lmer(analyzed ~ (1 | item) + (1 | participant), aggregate(analyzed ~ item + participant, trials, mean))
  v <- with(as.data.frame(lme4::VarCorr(fit)), setNames(vcov, grp))
  k <- 1 / mean(1 / rowSums(!is.na(cells)))
  print(c(icc_2_1 = v[["item"]] / sum(v), icc_2_k = v[["item"]] / (v[["item"]] + (sum(v) - v[["item"]]) / k)))
})`;

/** R code that finds the items' values again from the trials, and their reliability. */
function rCodeOf(responses: ResponsesSection): string {
  const measure = measureOf(responses);
  const { plural, columns, splits, rCode } = measure.estimator(responses);
  const steps = [
    `trials <- tables[["${taskOf(responses).noun}s"]]`,
    measure.rCode?.(responses),
    'trials <- trials[!is.na(trials$analyzed), ]',
    'trials$participant <- factor(trials$participant)',
    'people <- nlevels(trials$participant)',
    rCode,
    `saved <- tables[["item-means"]]
again <- item_values(rep(TRUE, people))[as.character(saved$item)]
print(c(largest_difference = max(abs(again - saved[["${columns.mean.key}"]]))))
set.seed(${SPLIT_SEED})
half <- mean(replicate(${splits}, {
  first <- seq_len(people) %in% sample(people, people %/% 2)
  cor(item_values(first), item_values(!first), use = "pairwise.complete.obs")
}), na.rm = TRUE)
print(c(split_half = half, spearman_brown = 2 * half / (1 + half)))`,
    groupsOf(responses).length > 0 && groupReliabilityInR(responses.settings.group, splits),
    !analyzedObservations(responses).other && SINGLE_TRIALS_IN_R,
  ];
  return `# The item ${plural} and their reliability. R draws other splits than Blafe, so the split-half r agrees to about two places.
local({
${steps.filter(Boolean).join('\n').replace(/^/gm, '  ')}
})`;
}

function exclusionsTable(responses: ResponsesSection): Table {
  const { noun } = taskOf(responses);
  return {
    id: 'exclusions',
    title: 'Exclusions',
    columns: [
      { key: 'rule', label: 'Rule' },
      ...['Participants', 'Items', capitalized(`${noun}s`)].map((label) => ({
        key: label.toLowerCase(),
        label,
        format: 'integer' as const,
      })),
    ],
    rows: [...screened(responses).caught].map(([rule, { participants, items, trials }]) => [
      ruleLabels[rule],
      participants.length,
      items.length,
      trials.length,
    ]),
    note: `A ${noun} can fall under more than one rule.`,
  };
}

export function ratingsFindings(responses: ResponsesSection, progress: Progress): Findings[] {
  if (!analyzedScale(responses)) return [];
  const measure = measureOf(responses);
  const { plots, means } = firstLook(responses);
  const found: Findings = {
    ...noFindings,
    data: [means],
    plots,
    methods: [ratingsMethods(responses)],
    results: paragraphOf(measure.results?.(analyzedObservations(responses))),
    references: measure.references ?? [],
    provenance: [
      measure.takesTransform
        ? ['Transform of the ratings', transformLabels[responses.settings.transform]]
        : ['Measure', measure.label],
    ],
  };
  const tables = [exclusionsTable(responses), correctionsTable(responses)].filter(({ rows }) => rows.length > 0);
  if (responses.level === 'means') return [found, detailsOf({ tables })];
  const data = [codedTable(responses), participantsTable(responses), means];
  const { table, summary } = reliabilityByGroup(responses, progress);
  if (!summary) return [{ ...found, data }, detailsOf({ tables })];
  const { plural, splits } = measure.estimator(responses);
  const reliability = table.rows[1][1];
  const hasOneItem = !analyzedObservations(responses).other;
  const method = `Reliability was estimated from ${formatCount(splits)} random splits of the participants into halves, with the Spearman–Brown correction${hasOneItem ? ', from ω² for items in a one-way ANOVA, and from two-way intraclass correlations (Shrout & Fleiss, 1979)' : ''}.`;
  return [
    {
      ...found,
      data,
      results: paragraphOf(
        typeof reliability === 'number' &&
          `The item ${plural} had a split-half reliability of ${formatR(reliability)} (Spearman–Brown).`,
        ...found.results,
      ),
      provenance: [...found.provenance, ['Seed of the split halves', String(SPLIT_SEED)]],
      rCode: table.rows[0][1] === null ? [] : [rCodeOf(responses)],
    },
    detailsOf({ tables: [...tables, table], methods: [`${method} ${summary}`], references: [shroutFleiss1979] }),
  ];
}
