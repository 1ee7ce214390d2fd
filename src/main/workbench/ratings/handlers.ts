import { randomUUID } from 'node:crypto';
import type { Draft } from '../../../shared/api/ratings';
import { InputError } from '../../../shared/errors';
import type { NamedFile } from '../../../shared/files';
import { listed, quoted } from '../../../shared/format';
import type { Sections } from '../../../shared/project';
import { hasResponses, type ResponsesSection, REPLACED, withoutResponses } from '../../../shared/project/responses';
import type { Uploaded } from '../../../shared/ratings/views';
import { checkCorrections } from '../../engine/experiment/responses/corrections';
import { withoutImport } from '../../engine/experiment/responses/imports';
import { editedItems, matchDesigns } from '../../engine/experiment/responses/match';
import { infoOf, measuresOf, taskOf, tasks } from '../../engine/experiment/tasks';
import { withDurationColumn } from '../../engine/sound/durations';
import { toSpreadsheetCsv } from '../../files/export/csv';
import { keep } from '../../workers/keep';
import type { Dropped } from './tasks';
import type { Context, Handlers } from '../context';
import { provenanceOf } from '../paper/provenance';
import { withoutOldRatings } from './forgetting';

interface Held {
  /** The files are held on the main thread, since a worker can be restarted between two calls. */
  dropped: Dropped;
  /** What the wizard was told about the files, and the choices made since. */
  offered: Uploaded;
  unconfirmed?: { opening: number; draft: Draft };
}

/** The files last dropped on each experiment, by its id. */
const held = new Map<string, Held>();

function codesFile(codes: [id: string, code: string][]): NamedFile {
  const table = {
    id: 'codes',
    title: 'Codes',
    columns: [{ key: 'id' }, { key: 'participant' }],
    rows: [...new Map(codes)],
  };
  return { name: 'private-ids-and-codes.csv', bytes: toSpreadsheetCsv(table) };
}

function attemptInput<Input extends { upload: string }>(
  input: Input,
  { sections, experiment }: Context<'responses' | 'designs'>,
): Input & { dropped: Dropped } & Sections<'responses' | 'designs'> {
  const dropped = held.get(experiment)?.dropped;
  if (dropped?.id !== input.upload) throw new InputError('These files are no longer open. Drop them again.');
  return { ...input, dropped, responses: sections.responses, designs: sections.designs };
}

/** Adds what the project knows: the recordings' durations and, to new responses, the exclusions that were planned. */
function withProject(
  responses: ResponsesSection,
  { sections, experiment }: Context<'designs' | 'recordings' | 'plan'>,
  isNew: boolean,
): ResponsesSection {
  const exclusions = { ...responses.settings.exclusions, ...(isNew && sections.plan.intents[experiment]?.exclusions) };
  return withDurationColumn({ ...responses, settings: { ...responses.settings, exclusions } }, sections);
}

/** Stores what was worked out from `before`, unless the ratings changed in the meantime. */
function store(
  context: Context<'responses'>,
  label: string,
  before: ResponsesSection,
  responses: ResponsesSection,
  also: Partial<Sections> = {},
): void {
  if (context.sections.responses !== before)
    throw new InputError('The ratings changed while this was being read. Try again.');
  context.edit(label, { responses, ...also });
}

/** Stores a change unless it would leave ratings that cannot be transformed, such as zeros under the log. */
async function storeChecked(
  context: Context<'responses'>,
  label: string,
  change: Partial<ResponsesSection>,
): Promise<void> {
  const before = context.sections.responses;
  const responses = keep({ ...before, ...change });
  checkCorrections(responses);
  if (responses.settings.transform !== 'none') await context.run('ratings.check', { responses });
  store(context, label, before, responses);
}

export const handlers: Handlers<'ratings'> = {
  async upload({ files }, context) {
    const next = keep({ id: randomUUID(), files });
    const uploaded = await context.run('ratings.upload', { dropped: next });
    held.set(context.experiment, { dropped: next, offered: uploaded });
    return uploaded;
  },

  keepDraft({ opening, draft }, { experiment }) {
    const own = held.get(experiment);
    if (!draft) held.delete(experiment);
    else if (draft.upload === own?.offered.id) {
      const { batch, choices, replace } = draft;
      own.unconfirmed = { opening, draft: { uploaded: own.offered, batch, choices, replace } };
    }
  },

  draft({ opening }, { experiment }) {
    const unconfirmed = held.get(experiment)?.unconfirmed;
    return unconfirmed?.opening === opening ? unconfirmed.draft : null;
  },

  codes: async (input, context) => codesFile(await context.run('ratings.codes', attemptInput(input, context))),

  formerIds: (_, { sections }) => codesFile(sections.responses.formerIds),

  forgetIds: (_, context) =>
    context.edit('Remove names', { responses: { ...context.sections.responses, formerIds: [] } }),

  preview: (input, context) => context.run('ratings.preview', attemptInput(input, context)),

  leftOut: (input, context) => context.run('ratings.leftOut', attemptInput(input, context)),

  async import(input, context) {
    const before = context.sections.responses;
    const { json, account } = await context.run('ratings.import', attemptInput(input, context));
    const imported = JSON.parse(json) as ResponsesSection;
    const responses = withProject(imported, context, input.replace || !hasResponses(before));
    if (input.replace) store(context, 'Replace ratings', before, responses, withoutOldRatings(context.sections));
    else store(context, 'Import ratings', before, responses);
    return account;
  },

  async importFiles({ files, choices, salt, simulation }, context) {
    const { responses: before, designs } = context.sections;
    const salted = hasResponses(before) ? before : { ...before, salt: salt ?? (before.salt || randomUUID()) };
    const { responses, notes, codes, coded } = await context.run('ratings.importFiles', {
      files,
      choices,
      responses: salted,
      designs,
    });
    const imports = responses.imports.map((record, index) =>
      simulation && index >= before.imports.length ? { ...record, simulation } : record,
    );
    store(context, 'Import ratings', before, withProject({ ...responses, imports }, context, !hasResponses(before)));
    return { notes, coded, codes: codesFile(codes) };
  },

  async importItems(input, context) {
    const { responses } = context.sections;
    const { items, notes } = await context.run('ratings.importItems', { ...input, responses });
    store(context, 'Describe items', responses, { ...responses, items });
    return { notes };
  },

  async importParticipants(input, context) {
    const before = context.sections.responses;
    const { responses, notes } = await context.run('ratings.importParticipants', { ...input, responses: before });
    store(context, 'Describe participants', before, responses);
    return { notes };
  },

  async export({ format }, context) {
    return context.run('ratings.export', {
      responses: context.sections.responses,
      format,
      provenance: await provenanceOf(context),
    });
  },

  task: (_, { sections }) => ({ current: infoOf(taskOf(sections.responses)), all: tasks.map(infoOf) }),

  setTask({ task }, context) {
    const { responses } = context.sections;
    const [before, after] = [taskOf(responses), taskOf({ task })];
    if (before === after) return;
    if (hasResponses(responses) && before.holds !== after.holds) {
      throw new InputError(
        `This experiment holds ${before.noun}s. Remove them first, or add another experiment for the ${after.noun}s.`,
      );
    }
    context.edit('Change the task', { responses: { ...responses, task } });
  },

  update({ settings, label }, context) {
    if (!context.sections.responses.scales[settings.scale])
      throw new InputError('There is no such scale. Import ratings first.');
    const known = measuresOf(context.sections.responses).map(({ id }) => id);
    if (settings.measure !== undefined && !known.includes(settings.measure))
      throw new InputError(
        `These responses have no measure ${quoted(settings.measure)}. Choose ${listed(known, 'or')}.`,
      );
    return storeChecked(context, label, { settings });
  },

  setScale(change, context) {
    const { scales, settings, trials } = context.sections.responses;
    const isOutside = (rating: number, trial: number): boolean =>
      trials.scale[trial] === settings.scale &&
      trials.aside[trial] !== REPLACED &&
      (rating < change.min || rating > change.max);
    if (change.min >= change.max || trials.rating.some(isOutside)) {
      throw new InputError(`Some ratings lie outside ${change.min} to ${change.max}. Give ends that hold them all.`);
    }
    return storeChecked(context, 'Change the scale', {
      scales: scales.map((scale, index) => (index === settings.scale ? { ...scale, ...change } : scale)),
    });
  },

  removeImport({ index }, context) {
    const responses = withoutImport(context.sections.responses, index);
    context.edit('Remove an import', {
      responses,
      ...(!hasResponses(responses) && withoutOldRatings(context.sections)),
    });
  },

  clear: (_, context) =>
    context.edit('Remove ratings', {
      responses: withoutResponses(context.sections.responses),
      ...withoutOldRatings(context.sections),
    }),

  editItems({ edits }, context) {
    const { responses, designs } = context.sections;
    const items = editedItems(responses.items, edits, designs);
    context.edit('Edit items', { responses: withDurationColumn({ ...responses, items }, context.sections) });
  },

  matchDesigns(_, context) {
    const { responses, designs } = context.sections;
    const items = matchDesigns(responses.items, designs);
    const matched = items.design.filter((design, item) => design !== responses.items.design[item]).length;
    if (matched > 0)
      context.edit('Match items', { responses: withDurationColumn({ ...responses, items }, context.sections) });
    return matched;
  },
};
