import type { ScoredListReads, ScoreReads } from '../../../shared/api/reads';
import { type Findings, noFindings, SEE } from '../../../shared/findings';
import { counted, listed } from '../../../shared/format';
import { hasResponses } from '../../../shared/project/responses';
import { scoresTable } from '../../../shared/score/scored-words';
import { scoresPlot, usualPair } from '../../../shared/score/scores-plot';
import type { Table } from '../../../shared/table';
import { phraseOf } from '../../../shared/score/definition';
import { scoreProvenance } from '../../engine/models/score-provenance';
import type { Context } from '../context';
import { preparedModels } from './prepared-models';
import { chosenNames, scoredList, wordListOf } from './scored-list';

/** A longer table of scores goes only into the archive. */
const MOST_PRINTED = 100;

export async function grammarOf(context: Context<ScoreReads>, name: string): Promise<Table> {
  const { language } = context.sections;
  return context.run('score.grammar', { language, models: await preparedModels(context, [name]), name });
}

/** The words of the Score screen with their scores, and the grammars behind them. */
export async function findings(context: Context<ScoredListReads | 'experiments'>): Promise<Findings[]> {
  const { sections } = context;
  if (wordListOf(sections.scoring).texts.length === 0) return [];
  const list = await scoredList(context, { details: false, strict: false });
  const descriptions = list.scores.map(({ description }) => description);
  const scored = list.ipa.length - list.problems.length;
  if (descriptions.length === 0 || scored === 0) return [];

  const table = scoresTable(list);
  const grammars: Table[] = [];
  for (const { id, label } of descriptions.filter(({ hasGrammar }) => hasGrammar)) {
    grammars.push({
      ...(await grammarOf(context, id)),
      id: `grammar-${grammars.length + 1}`,
      title: `Grammar of ${label}`,
    });
  }
  const [x, y] = usualPair(list.scores);
  const plot = y && scoresPlot(list, x, y);
  const labels = listed(descriptions.map(phraseOf));
  const isAllThereIs = sections.experiments.every(
    ({ designs, responses }) => designs.list.length === 0 && !hasResponses(responses),
  );
  return [
    {
      ...noFindings,
      item: { id: 'scores', label: 'The words of the Score screen', byDefault: isAllThereIs ? 'planned' : 'omitted' },
      tables: table.rows.length <= MOST_PRINTED ? [{ ...table, id: 'scored-words' }] : [],
      data: [table, ...grammars],
      plots: plot ? [plot] : [],
      figure: { name: plot?.title ?? '', plots: plot ? [plot.id] : [] },
      methods: [`We scored ${counted(scored, 'word')} on ${labels}${SEE}.`],
      results: list.skipped,
      scores: descriptions,
      provenance: scoreProvenance(sections.models, chosenNames(sections)),
    },
  ];
}
