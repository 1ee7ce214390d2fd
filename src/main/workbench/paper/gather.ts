import type { PaperView } from '../../../shared/api/paper';
import { type PaperReads, paperReads, regressionReads } from '../../../shared/api/reads';
import { InputError } from '../../../shared/errors';
import { noFindings, type Findings, type Paper } from '../../../shared/findings';
import { picked, type Sections } from '../../../shared/project';
import { type Experiment, MAX_EXPERIMENTS } from '../../../shared/project/experiment';
import type { ScreenName } from '../../../shared/screens';
import type { Context } from '../context';
import { derived } from '../derived';
import { joined, merge } from './merge';
import { markedIfSimulated } from './simulated';

const sourceReads = [...regressionReads, 'recordings'] as const;
type SourceReads = (typeof sourceReads)[number];

type Source = [screen: ScreenName, load: () => Promise<{ findings(context: Context<SourceReads>): Promise<Findings> }>];

/** The parts of each experiment, in the order of a methods section. */
const sources: Source[] = [
  ['design', () => import('../design/findings')],
  ['design', () => import('../stimuli/findings')],
  ['ratings', () => import('../experiments/findings')],
  ['ratings', () => import('../ratings/findings')],
  ['ratings', () => import('../ratings/verdicts')],
  ['ratings', () => import('./published-ratings')],
  ['analysis', () => import('../analysis/findings')],
  ['analysis', () => import('../regression/findings')],
];

interface Gathered<Found extends Findings = Findings> {
  findings: Found;
  problems: PaperView['problems'];
}

/** Findings that their input keeps from being computed become a problem, so that the rest still come. */
async function attempted(screen: ScreenName, find: () => Promise<Findings | Gathered>): Promise<Gathered> {
  try {
    const found = await find();
    return 'problems' in found ? found : { findings: found, problems: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { findings: noFindings, problems: [{ screen, message: error.message }] };
  }
}

async function ofSources(_: Sections<SourceReads>, context: Context<SourceReads>): Promise<Gathered> {
  const parts = await Promise.all(
    sources.map(([screen, load]) => attempted(screen, async () => (await load()).findings(context))),
  );
  return {
    findings: joined(parts.map(({ findings }) => findings)),
    problems: parts.flatMap(({ problems }) => problems),
  };
}

/** One for each place in the list, so that an edit to one experiment leaves the others' findings as they are. */
const gatheredAt = Array.from({ length: MAX_EXPERIMENTS }, () => derived(ofSources));

async function ofExperiment(context: Context<PaperReads>, { id, name }: Experiment, place: number): Promise<Gathered> {
  const { findings, problems } = await attempted('ratings', async () => {
    const own = await context.within(id);
    return gatheredAt[place](picked(own.sections, sourceReads), own);
  });
  const start = context.sections.experiments.length > 1 ? `${name}: ` : '';
  return {
    findings,
    problems: problems.map(({ screen, message }) => ({ screen, experiment: id, message: start + message })),
  };
}

const gathered = derived(
  async ({ experiments, models }: Sections<PaperReads>, context: Context<PaperReads>): Promise<Gathered<Paper>> => {
    const ofEach = async (): Promise<Gathered[]> => {
      const found: Gathered[] = [];
      // One at a time, since a worker keeps the analysis of only the last.
      for (const [place, experiment] of experiments.entries())
        found.push(await ofExperiment(context, experiment, place));
      return found;
    };
    const [lexicon, scores, own, comparison] = await Promise.all([
      attempted('lexicon', async () => (await import('../lexicon/findings')).findings(context)),
      attempted('score', async () => (await import('../score/findings')).findings(context)),
      ofEach(),
      attempted('compare', async () =>
        experiments.length > 1
          ? (await (await import('../experiments/comparing')).comparisonOf(context)).findings
          : noFindings,
      ),
    ]);
    return {
      findings: markedIfSimulated(
        merge(
          {
            lexicon: lexicon.findings,
            scores: scores.findings,
            experiments: experiments.map((experiment, place) => [experiment, own[place].findings]),
            comparison: comparison.findings,
          },
          models,
        ),
        experiments,
      ),
      problems: [lexicon, scores, ...own, comparison].flatMap(({ problems }) => problems),
    };
  },
);

/** The findings of every area and experiment, with the problems that keep any from being computed. */
export function gather(context: Context<PaperReads>): Promise<Gathered<Paper>> {
  return gathered(picked(context.sections, paperReads), context);
}

/** For exports that stand for the whole project, where a part must not go missing. */
export async function completeFindings(context: Context<PaperReads>): Promise<Paper> {
  const { findings, problems } = await gather(context);
  if (problems.length > 0) throw new InputError([...new Set(problems.map(({ message }) => message))].join('\n'));
  return findings;
}
