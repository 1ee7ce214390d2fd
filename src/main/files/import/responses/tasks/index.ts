import type { DesignsSection } from '../../../../../shared/project/designs';
import type { ResponseKind } from '../../../../../shared/project/response';
import type { Answer, Choices } from '../../../../../shared/ratings/choices';
import { designDescriptions } from '../../../../engine/experiment/responses/match';
import { taskOf, tasks } from '../../../../engine/experiment/tasks';
import { namesRating } from '../../vocabulary';
import { areAnswers } from '../answers';
import type { Batch } from '../batches';
import { type DataFrame, mapValues } from '../fields';
import { type Export, isWide } from '../platform';
import { absentColumn } from '../propose';
import { ratingCandidates } from '../propose/rating';
import { MINOR } from '../thresholds';
import { pairIn } from '../wide/pairs';
import { readChoice } from './choice';
import { readDecision } from './decision';
import { type TaskReading, twoAnswersOf } from './two-answers';

type Reader = (table: Export, choices: Choices, isSure: boolean) => TaskReading;

const readers = { choice: readChoice, decision: readDecision } satisfies Partial<Record<ResponseKind, Reader>>;

const answerFor = (task: string): Answer => ({ label: taskOf({ task }).label, choices: { task } });

/** Whether an export also has answers on a scale, as when each choice is followed by a rating. */
function hasScale(table: Export, { ratings }: Choices): boolean {
  const candidates = ratings ? [] : ratingCandidates(table, () => true);
  const longest = Math.max(...candidates.map(({ answered }) => answered.length));
  return candidates.some(
    (one) =>
      (!one.isColumn || namesRating(one.wording)) &&
      areAnswers(one.counts) &&
      twoAnswersOf(one).length === 0 &&
      one.answered.length > MINOR * longest,
  );
}

/** Turns the answer “blafe” into its id, under a heading of two stimulus ids such as “w3k9x2ab_w7m1q5cd”. */
function withChosenIds(frame: DataFrame, designs: DesignsSection): DataFrame {
  if (!frame.fields.some(({ name }) => pairIn(name))) return frame;
  const spellings = new Map(
    designDescriptions(designs).flatMap((all) => all.map(({ stimulus, spelling }) => [stimulus, spelling])),
  );
  const fields = frame.fields.map((field) => {
    const ids = pairIn(field.name);
    return ids ? mapValues(field, (text) => ids.find((id) => spellings.get(id) === text) ?? text) : field;
  });
  return { ...frame, fields };
}

/** Reads an export for its task: the one that the user or the experiment names, or else the one that it shows. */
export function readExport(
  { platform, isTyped, ...batch }: Batch,
  choices: Choices,
  planned: string,
  designs: DesignsSection,
): { task: string; table: Export } {
  const frame = withChosenIds(batch.frame, designs);
  const table = platform.read(frame, choices);
  const known =
    choices.task ?? table.declared?.task ?? (taskOf({ task: planned }).holds === 'rating' ? undefined : planned);
  const isAboutRatings = choices.heard ?? choices.scale ?? choices.values ?? choices.kind;
  const wanted = known && taskOf({ task: known }).holds;
  if (wanted === 'rating' || (!known && isAboutRatings)) return { task: known ?? planned, table };
  const question = absentColumn(table, choices);
  if (question && known) return { task: known, table: { ...table, question } };

  // “word, correct, rt” can look like a wide table of two raters, so it is tried as a long one too.
  const isOpen = isTyped && isWide(table) && !choices.layout;
  const tables = isOpen ? [table, platform.read(frame, { ...choices, layout: 'long' })] : [table];
  const kinds = wanted ? [wanted] : tasks.map(({ holds }) => holds).filter((holds) => holds !== 'rating');
  const given = Object.entries(choices).filter(([, choice]) => choice !== undefined);
  const settled: Choices = { ...table.declared?.forTask, ...Object.fromEntries(given) };
  const readings = kinds.flatMap((kind) =>
    (kind === 'decision' ? tables.toReversed() : tables).map((one) => ({
      kind,
      ...readers[kind](one, settled, !!known),
    })),
  );
  const found = readings.find(({ signs }) => signs === 'evident') ?? readings.find(({ signs }) => signs === 'some');
  if (known) return { task: known, table: (found ?? readings.find(({ table }) => table.task) ?? readings[0]).table };
  const isRated = !!found && hasScale(table, choices);
  if (!found || (isRated && found.signs === 'some')) return { task: planned, table };
  if (found.signs === 'evident' && !isRated) return { task: found.kind, table: found.table };
  const name = taskOf({ task: found.kind }).label.toLowerCase();
  const text = isRated
    ? `This holds both a ${name} and ratings. Which is meant?`
    : `This may be a ${name}. What was the task?`;
  return {
    task: planned,
    table: { ...table, question: { about: 'task', text, answers: [found.kind, planned].map(answerFor) } },
  };
}
