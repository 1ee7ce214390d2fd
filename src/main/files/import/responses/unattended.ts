import { FileQuestion, InputError } from '../../../../shared/errors';
import type { NamedFile } from '../../../../shared/files';
import { someNames } from '../../../../shared/format';
import { type Progress, stage } from '../../../../shared/progress';
import type { DesignsSection } from '../../../../shared/project/designs';
import type { ResponsesSection } from '../../../../shared/project/responses';
import { type Choices, flagsFor, type Question } from '../../../../shared/ratings/choices';
import { describeAccount, describeScale } from '../../../../shared/ratings/labels';
import { countedAsides } from '../../../engine/experiment/responses/observations';
import { taskOf } from '../../../engine/experiment/tasks';
import { type Batch, readUpload } from './batches';
import { namesOf } from './fields';
import { type Attempt, attemptImport, sourceName } from './import';
import { withItemFiles } from './items-file';
import { refuseOpenQuestions, whyApart } from './join';
import type { Codes } from './privacy';

const remedies: Record<Question['about'], string> = {
  task: 'Say which with --task',
  group: 'Name the column with --group, or give --group folder or --group file',
  pair: 'Name the column with --pair',
  accuracy: 'Name the column of correctness with --accuracy, or that of the answers with --rating',
  lexicality: 'Name a column with --lexicality or --accuracy, or give --word-answer',
  time: 'Name the column with --time',
  timeUnit: 'Say which with --time-unit',
  leftAnswer: 'Say which with --left-answer',
  wordAnswer: 'Say which with --word-answer',
  wordLabel: 'Say which with --word-label, once for each',
  layout: 'Say which with --layout, or name the column with --participant or --item',
  participant: 'Name the column with --participant',
  uncoded: 'Add the codes, or say whose they are with --uncoded',
  unnamed: 'Add the items, or say what to do with --unnamed',
  item: 'Name the column with --item, or several that name the item together',
  repeats: 'Say so with --rating, --item, --participant or --repeats',
  rating: 'Name the column or question with --rating',
  heard: 'Name the column with what was typed with --heard',
  transcription: 'Name the column with --transcription',
  keep: 'Name the column with --keep',
  only: 'Name the column and a value with --only',
  values: 'Number each with --value "ANSWER=1", or leave it out with --value "ANSWER="',
  scale: 'Give the ends of the scale with --scale, as in --scale 1-7, to leave out what is beyond them',
};

function refusal({ about, text, answers, place }: Question, batch: Batch, task: string): InputError {
  const lines = answers.map(({ label, choices }) => {
    const flags = flagsFor(choices);
    return `\n  ${flags}${flags.includes(label.replace(/^… |…$/g, '')) ? '' : `   (${label})`}`;
  });
  const isPair = about === 'item' && taskOf({ task }).holds === 'choice';
  const message = `${text} ${isPair ? 'Name the left and the right with --item LEFT --item RIGHT' : remedies[about]}${lines.length > 0 ? `:${lines.join('')}` : '.'}`;
  return new InputError(message, place ?? { file: sourceName(batch) });
}

function describeMapping(
  { table, participant, item, group, scales = [] }: Attempt['proposal'],
  responses: ResponsesSection,
): string {
  const { taken, sides } = table.task ?? {};
  const parts = Object.entries({
    Participant: participant?.names.name,
    group: group?.name,
    item: !sides && item?.names.name,
    items: [taken?.item ?? []].flat().join(' and '),
    rating: !taken && `${someNames(namesOf(scales.flat()))}, on ${describeScale(responses.scales[0])}`,
    answer: taken?.ratings?.join(', '),
    ...{ pair: taken?.pair, correctness: taken?.accuracy, lexicality: taken?.lexicality, time: taken?.time },
  }).flatMap(([part, name]) => (name ? `${part}: ${name}` : []));
  return `${taken ? `It is a ${taskOf(responses).label.toLowerCase()}. ` : ''}${parts.join('; ')}.`;
}

function whichSheet(file: string, sheets: string[][]): FileQuestion {
  const answers = sheets.map((sheets) => ({ label: sheets.join(', '), reading: { sheets } }));
  return new FileQuestion({
    file,
    text: 'Several sheets hold ratings, in different layouts. Which is meant?',
    answers,
  });
}

/** Imports with nobody to ask: where the files leave something open, it stops and names the flag that settles it. */
export async function importUnattended(
  files: NamedFile[],
  choices: Choices,
  before: ResponsesSection,
  designs: DesignsSection,
  progress: Progress,
): Promise<{ responses: ResponsesSection; notes: string[]; codes: Codes }> {
  const { batches, itemFiles, notices } = await readUpload(files, stage(progress, 0, 0.6));
  const notes = [...notices];
  const codes: Codes = [];
  let responses = before;
  let firstRefusal: InputError | undefined;
  const imported = new Map<string, string[]>();
  for (const batch of batches) {
    progress(0.6, 'Finding the ratings');
    const [name, { file = '', sheets = [] } = {}] = [sourceName(batch), batch.workbook];
    const { task, proposal, outcome, question } = attemptImport(batch, choices, responses, designs);
    // A folder holds conditions files beside a platform's exports, and a workbook has notes and means beside its data.
    const sibling = files.some(({ sheets }) => sheets) ? undefined : imported.get(file);
    const isBeside = !!sibling || (batch.isTyped && batches.some(({ isTyped }) => !isTyped));
    if (isBeside && outcome?.responses.level !== 'trials') {
      notes.push(`Passed over: ${name}.`);
    } else if (sibling) {
      throw whichSheet(file, [sibling, sheets]);
    } else if (question) {
      firstRefusal ??= refusal(question, batch, task);
      if (!batch.workbook || question.about !== 'rating' || proposal.candidates?.length)
        throw refusal(question, batch, task);
    } else if (!outcome) {
      throw new InputError(`${whyApart(responses, task)} Import one kind at a time.`, { file: name });
    } else {
      responses = outcome.responses;
      codes.push(...outcome.codes);
      if (batch.workbook) imported.set(file, sheets);
      notes.push(
        `${outcome.account.source}: read as ${batch.platform.name}. ${describeMapping(proposal, responses)}`,
        ...(sheets.length > 1 ? [`The sheets ${someNames(sheets)} were read together.`] : []),
        describeAccount(outcome.account, taskOf(responses).noun),
        ...outcome.notices,
        ...refuseOpenQuestions(outcome),
      );
    }
  }
  const counts = countedAsides(responses.settings);
  if (responses.trials.aside.some((aside) => counts[aside])) {
    const described = await withItemFiles(responses, itemFiles);
    return { responses: described.responses, notes: [...notes, ...described.notes], codes };
  }
  const remedy = 'Name the columns with --item and --rating, or use --put-back.';
  throw (
    firstRefusal ??
    new InputError(['No ratings were found.', ...notes, remedy].join(' '), { file: sourceName(batches[0]) })
  );
}
