import type { Preregistration, PreregistrationReads } from '../../../shared/api/paper';
import { analysisReads } from '../../../shared/api/reads';
import { realWordsOf } from '../../../shared/design/stimuli';
import { type Findings, paragraphOf, SEE } from '../../../shared/findings';
import { counted, formatCount, listed, quoted, uncapitalized } from '../../../shared/format';
import { typeset } from '../../../shared/manuscript';
import { picked } from '../../../shared/project';
import { idWithin } from '../../../shared/project/experiment';
import { DETAILS, MODEL_BY_TRIAL, noIntent, POWER, standingOf } from '../../../shared/project/plan';
import { hasResponses } from '../../../shared/project/responses';
import { definitionsOf } from '../../../shared/score/definition';
import { offeredRules, plannedExclusions } from '../../engine/experiment/plan/exclusions';
import { rehearsal } from '../../engine/experiment/plan/rehearsal';
import { measureOf } from '../../engine/experiment/tasks';
import { powerInWords, smallestEnough } from '../../engine/stats/power/report';
import { FUTURE, procedureMethods } from '../../engine/stimuli/methods';
import { scheduleOf, testItemsOf } from '../../engine/stimuli/schedule';
import { inTask } from '../../engine/stimuli/trial';
import { platforms } from '../../files/export/platforms';
import { keep } from '../../workers/keep';
import type { Context } from '../context';
import { findings as designFindings } from '../design/findings';
import { findings as lexiconFindings } from '../lexicon/findings';
import { regressionOf } from '../regression/formula-names';
import { preparedModels } from '../score/prepared-models';

/** “Ratings were regressed” becomes “Ratings will be regressed”. What the user named, in quotes, stays as it is. */
const inFuture = (method: string): string =>
  method.replace(/“[^”]*”|\b(was|were)\b/g, (found, verb) => (verb ? 'will be' : found));

/** The plan of the experiment's latest design. It is worked out on stand-in responses, as the paper will be on real ones. */
export async function preregistrationOf(context: Context<PreregistrationReads>): Promise<Preregistration | null> {
  const { sections, experiment } = context;
  const { responses, plan } = sections;
  const stored = sections.designs.list.findLast(({ origin }) => origin);
  if (!stored || hasResponses(responses)) return null;
  const intent = plan.intents[experiment] ?? noIntent;
  const design = inTask(stored, responses);
  const schedule = scheduleOf(design);
  const { power, model: chosen } = regressionOf(sections);

  const inputs = {
    ...picked(sections, analysisReads),
    responses: keep(rehearsal(design, schedule, responses, intent.groups)),
  };
  const models = await preparedModels(context, await context.run('analysis.toLearn', inputs));
  const { parts, model } = await context.run('analysis.planned', { ...inputs, models, chosen });
  const analyses = parts.flatMap(({ item, ...part }) =>
    item ? { ...part, item: { ...item, id: idWithin(experiment, item.id) } } : [],
  );
  const [planned, exploratory] = ['planned', 'exploratory'].map((wanted) =>
    analyses.filter(({ item }) => standingOf(plan, item) === wanted),
  );

  const [lexicon] = await lexiconFindings(context);
  const stimuli = (await designFindings(context)).findLast(({ item }) => item?.id !== DETAILS.id) as Findings;
  const scores = [stimuli, ...planned].flatMap((part) => part.scores);
  const isReadyMade = platforms.every(({ id, standalone }) => standalone || id !== design.exportedFor);
  const procedure = procedureMethods(schedule, design.delivery, isReadyMade, FUTURE);
  const items = testItemsOf(design).length;
  const powered = power ? smallestEnough(power.plan, power.cells, items)?.participants : undefined;
  const powerItem = { ...POWER, id: idWithin(experiment, POWER.id) };
  const size = intent.participants ?? powered;
  const measure = measureOf(inputs.responses);
  const isModeled = planned.some(({ item }) => item.id === idWithin(experiment, MODEL_BY_TRIAL.id));
  const where =
    intent.groups.length > 1
      ? ` in each of ${formatCount(intent.groups.length)} groups (${listed(intent.groups.map(quoted))})`
      : '';

  const text = Object.entries({
    Hypotheses: intent.hypotheses.split('\n').filter((line) => line.trim()),
    Stimuli: [...stimuli.methods, ...paragraphOf(...lexicon.methods, ...definitionsOf(scores))],
    Procedure: [procedure.text],
    'Sample size': paragraphOf(
      'No responses have been collected yet.',
      !!size && `We will test ${counted(size, 'participant')}${where}.`,
      !size && where && `Participants will be tested${where}.`,
      power && standingOf(plan, powerItem) === 'planned' && powerInWords(power.plan, power.cells, items),
    ),
    Exclusions: plannedExclusions(responses, intent),
    'Planned analyses': [
      ...paragraphOf(
        realWordsOf(design).length > 0 && 'The real words are fillers, and only the nonce words will be analyzed.',
        measure.plannedMethod,
        'Tests will be two-sided, at α = .05.',
      ),
      ...planned.flatMap(({ methods }) => methods.map(inFuture)),
      ...paragraphOf(isModeled && `In R’s notation, the model will be ${model.model.formula}.`),
    ],
    'Exploratory analyses': paragraphOf(
      exploratory.length > 0 &&
        `We expect to explore the following: ${exploratory.map(({ item }) => uncapitalized(item.label)).join('; ')}.`,
      'Any analysis that is not planned above will be reported as exploratory.',
    ),
  }).map(([heading, paragraphs]) => ({
    heading,
    passages: [{ paragraphs: paragraphs.map((text) => text.replaceAll(SEE, '')) }],
  }));
  const sources = [lexicon, procedure, measure, ...planned, ...scores].flatMap(({ references = [] }) => references);
  return {
    text: typeset([{ sections: text }], sources).documents[0],
    intent,
    items: [...analyses.map(({ item }) => item), ...(power ? [powerItem] : [])],
    rules: offeredRules(responses, intent, design),
    model,
    powered,
  };
}
