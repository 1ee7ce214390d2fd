import { z } from 'zod';
import { type NamedFile, namedFile } from '../files';
import { anchors, roles } from '../project/designs';
import type { TaskInfo } from '../project/response';
import { exclusionsSchema, responseSettingsSchema, reasons, scaleSchema } from '../project/responses';
import { choicesSchema } from '../ratings/choices';
import type {
  Account,
  FirstLook,
  HeardView,
  ItemsView,
  Overview,
  OwnResponses,
  ParticipantColumns,
  Preview,
  ReliabilityView,
  ScreeningView,
  Uploaded,
} from '../ratings/views';
import type { Table } from '../table';
import { endpoint, nothing } from './endpoint';
import { tableFormats } from './paper';
import { designReads } from './reads';

const files = z.array(namedFile).min(1);
const choices = choicesSchema.default({});

const attempt = z.object({
  upload: z.string(),
  batch: z.int().nonnegative().default(0),
  choices,
  /** Instead of adding to the project's ratings. */
  replace: z.boolean().default(false),
});

/** An import on its way through the wizard. `replace` is absent until the user has chosen. */
const draft = z.object({ upload: z.string(), batch: z.int().nonnegative(), choices, replace: z.boolean().optional() });

export interface Draft extends Omit<z.infer<typeof draft>, 'upload'> {
  uploaded: Uploaded;
}

/** The `opening` of the project's status: a draft belongs to the project that was open. */
const ofOpening = z.object({ opening: z.number() });

const itemEdit = z.object({
  index: z.int().nonnegative(),
  spelling: z.string().trim().max(500).optional(),
  transcription: z.string().trim().max(500).optional(),
  role: z.enum(roles).optional(),
  anchor: z.enum(anchors).optional(),
  /** Makes it this stimulus of this design. */
  match: z.object({ design: z.string(), stimulus: z.string() }).optional(),
});
export type ItemEdit = z.infer<typeof itemEdit>;

export const ratingsApi = {
  /** Holds files, outside the project, while the wizard maps them. */
  upload: endpoint(z.object({ files })).returns<Uploaded>(),
  /** Keeps the wizard's choices with the files, so that they survive a reload. Null drops both. */
  keepDraft: endpoint(ofOpening.extend({ draft: draft.nullable() })).returns(),
  draft: endpoint(ofOpening).returns<Draft | null>(),
  /** The ids in the files and the codes that they get, as CSV. The project never holds it. */
  codes: endpoint(attempt, ['responses', 'designs']).returns<NamedFile>(),
  /** The same table for an older project, which stored the ids themselves. */
  formerIds: endpoint(nothing, ['responses']).returns<NamedFile>(),
  forgetIds: endpoint(nothing, ['responses']).returns(),
  preview: endpoint(attempt, ['responses', 'designs']).returns<Preview>(),
  leftOut: endpoint(attempt.extend({ reason: z.enum(reasons) }), ['responses', 'designs']).returns<Table>(),
  import: endpoint(attempt, [
    'responses',
    'designs',
    'recordings',
    'analysis',
    'regression',
    'plan',
  ]).returns<Account>(),
  /** Imports in one step, or fails with what is ambiguous. `salt` is for a project that has no ratings yet. */
  importFiles: endpoint(z.object({ files, choices, salt: z.string().optional(), simulation: z.string().optional() }), [
    'responses',
    'designs',
    'recordings',
    'plan',
  ]).returns<{
    notes: string[];
    coded: number;
    codes: NamedFile;
  }>(),
  importItems: endpoint(z.object({ file: namedFile, transcription: z.string().optional() }), ['responses']).returns<{
    notes: string[];
  }>(),
  participantColumns: endpoint(z.object({ file: namedFile }), ['responses']).returns<ParticipantColumns>(),
  /** Takes the group, and any of `keep` that it has, from a table of participants. */
  importParticipants: endpoint(
    z.object({ file: namedFile, group: z.string().optional(), keep: z.array(z.string()).default([]) }),
    ['responses'],
  ).returns<{ notes: string[] }>(),
  /** The responses that are not excluded: participant, item and rating, then the kept columns that are named. */
  table: endpoint(z.object({ columns: z.array(z.string()).default([]) }), ['responses']).returns<Table>(),
  /** That table as CSV. */
  csv: endpoint(z.object({ columns: z.array(z.string()), isForSpreadsheet: z.boolean() }), [
    'responses',
  ]).returns<Uint8Array>(),
  /** The ratings with all kept columns, exclusions and analyzed values. */
  export: endpoint(z.object({ format: z.enum(tableFormats) }), [...designReads, 'responses']).returns<NamedFile>(),
  task: endpoint(nothing, ['responses']).returns<{ current: TaskInfo; all: TaskInfo[] }>(),
  /** Once there are responses, only to a task whose trials hold the same. */
  setTask: endpoint(z.object({ task: z.string() }), ['responses']).returns(),
  /** Null in a project without ratings. */
  overview: endpoint(nothing, ['responses']).returns<Overview | null>(),
  /** Replaces the settings. `label` names the step for Undo. */
  update: endpoint(
    z.object({ settings: responseSettingsSchema, label: z.string().default('Change ratings settings') }),
    ['responses'],
  ).returns(),
  /** Changes what is said about the analyzed scale. */
  setScale: endpoint(scaleSchema.pick({ kind: true, min: true, max: true, highIsGood: true }), ['responses']).returns(),
  removeImport: endpoint(z.object({ index: z.int().nonnegative() }), ['responses', 'analysis', 'regression']).returns(),
  clear: endpoint(nothing, ['responses', 'analysis', 'regression']).returns(),
  items: endpoint(nothing, ['responses', 'designs', 'language']).returns<ItemsView>(),
  editItems: endpoint(z.object({ edits: z.array(itemEdit) }), ['responses', 'designs', 'recordings']).returns(),
  /** For designs that were made or opened after the import. It gives the number of items newly matched. */
  matchDesigns: endpoint(nothing, ['responses', 'designs', 'recordings']).returns<number>(),
  screening: endpoint(z.object({ offered: exclusionsSchema.prefault({}) }), ['responses']).returns<ScreeningView>(),
  /** `participant` is a code, or the id that it stands for. */
  responsesOf: endpoint(z.object({ participant: z.string() }), ['responses']).returns<OwnResponses>(),
  /** Null unless listeners typed what they heard. */
  heard: endpoint(nothing, ['responses']).returns<HeardView | null>(),
  firstLook: endpoint(nothing, ['responses']).returns<FirstLook>(),
  reliability: endpoint(nothing, ['responses']).returns<ReliabilityView>(),
};
