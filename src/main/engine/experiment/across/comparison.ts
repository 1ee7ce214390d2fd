import type { View } from '../../../../shared/api/analysis';
import type { Comparison } from '../../../../shared/api/experiments';
import { type Findings, noFindings, paragraphOf } from '../../../../shared/findings';
import type { PlanItem } from '../../../../shared/project/plan';
import { rString, rVector } from '../../../../shared/r-code';
import type { Table } from '../../../../shared/table';
import type { Score } from '../by-item/study';
import { isPublished } from '../by-item/views/ranking';
import { agreementView, MIN_SHARED } from './agreement';
import { fitsView } from './fits';
import type { Compared, Profile } from './profile';
import { wordNumbers } from './same-words';
import { type Transfer, transfersOf, transferView } from './transfer';

export type NamedProfile = Profile & { id: string; name: string };

const ITEMS_TABLE = 'items-of-all-experiments';

/** Three experiments predict one another in six ways. */
const MAX_PLOTS = 6;

const keyOf = ({ name }: Score): string => `score_${name}`;

function itemsTable(experiments: Compared[]): Table {
  return {
    id: ITEMS_TABLE,
    title: 'The items of all experiments',
    columns: [
      { key: 'experiment', help: 'The experiment’s name.' },
      { key: 'word', format: 'integer', help: 'A number that one word has in every experiment.' },
      { key: 'item', help: 'The item as its experiment names it.' },
      {
        key: 'value',
        format: 'number',
        help: 'What the experiment’s analysis by item explains, such as the mean rating.',
      },
      ...experiments[0].scores.map((score) => ({
        key: keyOf(score),
        format: 'number' as const,
        help: `${score.label}.`,
      })),
    ],
    rows: experiments.flatMap(({ name, numbers, words, values, scores }) =>
      words.map(({ label }, row) => [
        name,
        numbers[row] + 1,
        label,
        values[row],
        ...scores.map((score) => (Number.isFinite(score.values[row]) ? score.values[row] : null)),
      ]),
    ),
  };
}

function rCodeOf(experiments: Compared[], transfers: Transfer[]): string {
  const tests = transfers.map(
    ({ from, to, scores }) => `tested(${rString(from.name)}, ${rString(to.name)}, ${rVector(scores.map(keyOf))})`,
  );
  return `cat("\\n==== Comparison of the experiments ====\\n")
compared <- all_tables[[${rString(ITEMS_TABLE)}]]
compared <- split(compared, factor(compared$experiment, unique(compared$experiment)))

# Agreement on shared items
for (pair in combn(names(compared), 2, simplify = FALSE)) {
  shared <- merge(compared[[pair[1]]], compared[[pair[2]]], by = "word")
  cat(pair[1], "and", pair[2], "share", nrow(shared), "items\\n")
  if (nrow(shared) >= ${MIN_SHARED}) print(with(shared, c(
    r = cor(value.x, value.y), cor.test(value.x, value.y)$conf.int, rho = cor(value.x, value.y, method = "spearman")
  )))
}

# Each model in each experiment
scores <- ${rVector(experiments[0].scores.map(keyOf))}
print(sapply(compared, function(own) cor(own[scores], own$value, use = "pairwise.complete.obs")[, 1]))

# Fitted on one and tested on another. The tested R2 has a meaning only on one scale.
tested <- function(from, to, scores) {
  data <- lapply(compared[c(from, to)], function(own) na.omit(own[c("value", scores)]))
  fits <- lapply(data, function(own) lm(value ~ ., own))
  predicted <- predict(fits[[1]], data[[2]])
  observed <- data[[2]]$value
  cat(from, "->", to, ":", scores, "\\n")
  print(c(
    r2_fitted = summary(fits[[1]])$r.squared, r_tested = cor(predicted, observed),
    r2_tested = 1 - sum((observed - predicted)^2) / sum((observed - mean(observed))^2),
    r2_refitted = summary(fits[[2]])$r.squared
  ))
}
${tests.join('\n')}`;
}

/** Sets two or more experiments against each other, for the screen and for the paper. */
export function compareExperiments(profiles: NamedProfile[]): { views: Comparison; findings: Findings[] } {
  const numbers = wordNumbers(profiles.map(({ words }) => words));
  const experiments = profiles.map((profile, index) => ({ ...profile, numbers: numbers[index] }));
  const transfers = transfersOf(experiments);
  const shared = { data: [itemsTable(experiments)], rCode: [rCodeOf(experiments, transfers)] };
  const findings: Findings[] = [];
  const reported = (view: View, item: PlanItem, method: string, scores: Score[] = []): Comparison['fits'] => {
    const { text, tables, plots } = view;
    if (tables.length === 0) return view;
    const figure = { name: item.label, plots: plots.slice(0, MAX_PLOTS).map(({ id }) => id) };
    const results = paragraphOf(...text);
    findings.push({ ...noFindings, ...shared, item, tables, plots, figure, scores, methods: [method], results });
    return { ...view, item };
  };
  const isCalledFor = profiles.some(({ comparesModels }) => comparesModels);
  const views = {
    fits: reported(
      fitsView(experiments),
      { id: 'fits', label: 'Each model in each experiment', byDefault: isCalledFor ? 'planned' : 'omitted' },
      'The models were compared across the experiments by their correlations with each experiment’s data by item.',
      experiments[0].scores.filter((score) => !isPublished(score)),
    ),
    agreement: reported(
      agreementView(experiments),
      { id: 'agreement', label: 'Agreement between experiments', byDefault: 'omitted' },
      'Items of different experiments were matched by spelling and pronunciation, and their values were correlated.',
    ),
    transfer: reported(
      transferView(transfers),
      { id: 'transfer', label: 'Fit on one experiment, test on another', byDefault: 'omitted' },
      'Each experiment’s regression on its lexical and its phonotactic score, without covariates, was used with the same coefficients to predict the items of the others.',
      transfers.flatMap(({ scores }) => scores),
    ),
  };
  return { views, findings };
}
