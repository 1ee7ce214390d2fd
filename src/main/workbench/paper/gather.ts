import type { PaperView } from '../../../shared/api/paper';
import { type PaperReads, paperReads, regressionReads } from '../../../shared/api/reads';
import { InputError } from '../../../shared/errors';
import type { Findings } from '../../../shared/findings';
import { picked, type Sections } from '../../../shared/project';
import { type Experiment, idWithin, MAX_EXPERIMENTS, ownId } from '../../../shared/project/experiment';
import { DETAILS, type Standings } from '../../../shared/project/plan';
import type { ScreenName } from '../../../shared/screens';
import type { Context } from '../context';
import { derived } from '../derived';
import type { Part } from './part';

const sourceReads = [...regressionReads, 'recordings'] as const;
type SourceReads = (typeof sourceReads)[number];

type Source = [
  screen: ScreenName,
  load: () => Promise<{ findings(context: Context<SourceReads>, marks?: Standings): Promise<Findings[]> }>,
];

/** The parts of each experiment, in the order of a methods section. */
const sources: Source[] = [
  ['design', () => import('../design/findings')],
  ['design', () => import('../stimuli/findings')],
  ['ratings', () => import('../experiments/findings')],
  ['ratings', () => import('../ratings/findings')],
  ['ratings', () => import('./published-ratings')],
  ['ratings', () => import('../ratings/verdicts')],
  ['analysis', () => import('../analysis/findings')],
  ['analysis', () => import('../regression/findings')],
];

/** Given the researcher's marks, a source may skip the analyses that are left out. */
interface Marked {
  marks?: Standings;
}

interface Gathered<Found = Findings> {
  parts: Found[];
  problems: PaperView['problems'];
}

/** Findings that their input keeps from being computed become a problem, so that the rest still come. */
async function attempted(screen: ScreenName, find: () => Promise<Findings[] | Gathered>): Promise<Gathered> {
  try {
    const found = await find();
    return 'problems' in found ? found : { parts: found, problems: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { parts: [], problems: [{ screen, message: error.message }] };
  }
}

const joined = <Found>(all: Gathered<Found>[]): Gathered<Found> => ({
  parts: all.flatMap(({ parts }) => parts),
  problems: all.flatMap(({ problems }) => problems),
});

async function ofSources({ marks }: Sections<SourceReads> & Marked, context: Context<SourceReads>): Promise<Gathered> {
  const found = sources.map(([screen, load]) => attempted(screen, async () => (await load()).findings(context, marks)));
  return joined(await Promise.all(found));
}

/** One for each place in the list, so that an edit to one experiment leaves the others' findings as they are. */
const gatheredAt = Array.from({ length: MAX_EXPERIMENTS }, () => derived(ofSources));

/** An experiment's findings as a paper holds them. Their ids never depend on the other experiments. */
function placed({ id, name }: Experiment, findings: Findings, hasOthers: boolean): Part {
  const { item, figure } = findings;
  const named = (text: string): string => (hasOthers ? `${name}: ${text}` : text);
  const own = <Result extends { id: string; title: string }>(result: Result): Result => ({
    ...result,
    id: idWithin(id, result.id),
    title: named(result.title),
    ...(hasOthers && { experiment: name }),
  });
  return {
    ...findings,
    place: { id, name },
    item:
      item && item.id !== DETAILS.id
        ? { ...item, id: idWithin(id, item.id), ...(hasOthers && { experiment: name }) }
        : item,
    tables: findings.tables.map(own),
    data: findings.data.map(own),
    plots: findings.plots.map(own),
    figure: figure && { name: named(figure.name), plots: figure.plots.map((plot) => idWithin(id, plot)) },
    provenance: findings.provenance.map(([label, value]) => [named(label), value]),
  };
}

async function ofExperiment(
  context: Context<PaperReads>,
  experiment: Experiment,
  place: number,
  marks?: Standings,
): Promise<Gathered<Part>> {
  const isOwn = (id: string): boolean => id === idWithin(experiment.id, ownId(id));
  const ownMarks =
    marks && Object.fromEntries(Object.entries(marks).flatMap(([id, mark]) => (isOwn(id) ? [[ownId(id), mark]] : [])));
  const { parts, problems } = await attempted('ratings', async () => {
    const own = await context.within(experiment.id);
    return gatheredAt[place]({ ...picked(own.sections, sourceReads), marks: ownMarks }, own);
  });
  const hasOthers = context.sections.experiments.length > 1;
  return {
    parts: parts.map((part) => placed(experiment, part, hasOthers)),
    problems: problems.map(({ screen, message }) => ({
      screen,
      experiment: experiment.id,
      message: hasOthers ? `${experiment.name}: ${message}` : message,
    })),
  };
}

const gathered = derived(
  async (
    { experiments, marks }: Sections<PaperReads> & Marked,
    context: Context<PaperReads>,
  ): Promise<Gathered<Part>> => {
    const ofEach = async (): Promise<Gathered<Part>> => {
      const found: Gathered<Part>[] = [];
      // One at a time, since a worker keeps the analysis of only the last.
      for (const [place, experiment] of experiments.entries())
        found.push(await ofExperiment(context, experiment, place, marks));
      return joined(found);
    };
    const at = (place: Part['place'], { parts, problems }: Gathered): Gathered<Part> => ({
      parts: parts.map((part) => ({ ...part, place })),
      problems,
    });
    const [lexicon, scores, own, comparison] = await Promise.all([
      attempted('lexicon', async () => (await import('../lexicon/findings')).findings(context)),
      attempted('score', async () => (await import('../score/findings')).findings(context)),
      ofEach(),
      attempted('compare', async () =>
        experiments.length > 1 ? (await (await import('../experiments/comparing')).comparisonOf(context)).findings : [],
      ),
    ]);
    // Every project has a lexicon, but one that computed no score has no call to cite it.
    const hasScores = [...scores.parts, ...own.parts].some(({ data }) =>
      data.some(({ columns }) => columns.some(({ format }) => format === 'ipa')),
    );
    const cited = hasScores ? lexicon : { ...lexicon, parts: lexicon.parts.map((part) => ({ ...part, methods: [] })) };
    return joined([at('opening', cited), at('opening', scores), own, at('comparison', comparison)]);
  },
);

/** The findings of every area and experiment, with the problems that keep any from being computed. */
export function gather(context: Context<PaperReads>, marks?: Standings): Promise<Gathered<Part>> {
  return gathered({ ...picked(context.sections, paperReads), marks }, context);
}
