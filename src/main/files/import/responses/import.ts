import { InputError } from '../../../../shared/errors';
import { counted } from '../../../../shared/format';
import type { DesignsSection } from '../../../../shared/project/designs';
import type { ResponsesSection } from '../../../../shared/project/responses';
import type { Choices, Question } from '../../../../shared/ratings/choices';
import { type Applied, apply } from './apply';
import type { Batch } from './batches';
import { check } from './check';
import { joinWave, type JoinedWave } from './join';
import { isWide } from './platform';
import { readExport } from './tasks';
import { type Proposal, propose, type Unfinished } from './propose';

/** An import, carried as far as it can be without an answer to its question. */
export interface Attempt {
  task: string;
  proposal: Proposal | Unfinished;
  applied?: Applied;
  outcome?: JoinedWave;
  question?: Question;
}

export function sourceName({ frame }: Batch): string {
  const files = frame.source.values.slice(1);
  return files.length === 1 ? files[0] : counted(files.length, 'file');
}

/** Proposes a mapping, checks it and applies it, to work out what a batch would add to the ratings. It changes nothing. */
export function attemptImport(
  batch: Batch,
  choices: Choices,
  before: ResponsesSection,
  designs: DesignsSection,
): Attempt {
  if (choices.scale && choices.scale.min >= choices.scale.max)
    throw new InputError('The scale must end above where it starts. Give its lowest point first.');
  const platform = batch.platform.name;
  const { task, table } = readExport(batch, choices, before.task, designs);
  if (table.question && table.question.about !== 'layout')
    return { task, proposal: { table, question: table.question }, question: table.question };
  // A later wave has its groups in the same column.
  const group =
    choices.group ??
    table.declared?.group ??
    table.frame.fields.find(({ name }) => name === before.settings.group)?.name;
  const settled: Choices = {
    ...choices,
    group,
    ...(table.task && { ratings: [table.task.answers.name], ...(table.task.sides && { item: table.item?.name }) }),
  };
  const earlier = before.imports.findLast((account) => account.platform === platform);
  const proposal = propose(table, settled, earlier?.participantColumn);
  if ('question' in proposal) return { task, proposal, question: table.question ?? proposal.question };
  const heard = choices.heard ?? (choices.task === 'rating' ? '' : undefined);
  const applied = apply(proposal, { ...settled, task, heard }, before, designs);
  const question = check(proposal, settled) ?? applied.question;
  if (question) return { task, proposal, applied, question };
  const reading = {
    ...{ ...applied, notices: [...proposal.notices, ...applied.notices] },
    ...{ source: sourceName(batch), platform, participantColumn: proposal.participant.names.name },
    unit: isWide(table) ? ('cell' as const) : ('row' as const),
  };
  return { task, proposal, applied, outcome: joinWave(before, reading, choices) };
}
