import { InputError } from '../../../shared/errors';
import type { TableFormat } from '../../../shared/api/paper';
import type { Findings } from '../../../shared/findings';
import type { NamedFile, Provenance } from '../../../shared/files';
import { quoted, someNames } from '../../../shared/format';
import type { Progress } from '../../../shared/progress';
import { picked, type Sections } from '../../../shared/project';
import type { Judged } from '../../../shared/project/heard';
import { type Exclusions, type Reason, withoutResponses } from '../../../shared/project/responses';
import type { Choices } from '../../../shared/ratings/choices';
import type {
  Account,
  ItemsView,
  OwnResponses,
  Preview,
  ReliabilityView,
  Uploaded,
} from '../../../shared/ratings/views';
import type { LazyTable, Table } from '../../../shared/table';
import { heardFindings } from '../../engine/experiment/heard/findings';
import { heardView } from '../../engine/experiment/heard/report';
import { responsesOf } from '../../engine/experiment/responses/corrections';
import { firstLook } from '../../engine/experiment/responses/first-look';
import { codedTable, filledIn, givenTable } from '../../engine/experiment/responses/given-table';
import { overview } from '../../engine/experiment/responses/overview';
import { screeningView } from '../../engine/experiment/responses/screening-view';
import { analyzedObservations } from '../../engine/experiment/responses/trials';
import { csvBytes } from '../../files/export/csv';
import { askAboutNumbers } from '../../files/import/numbers';
import { type Batch, readUpload } from '../../files/import/responses/batches';
import { keyOf, namesTime } from '../../files/import/vocabulary';
import { type Attempt, attemptImport, sourceName } from '../../files/import/responses/import';
import { codesInUse, fitOf, whyApart } from '../../files/import/responses/join';
import { readItemsFile, withItemFiles } from '../../files/import/responses/items-file';
import { participantColumns, readParticipantsFile } from '../../files/import/responses/participants-file';
import { leftOutRows, previewOf } from '../../files/import/responses/preview';
import { participantFinder, quotedIdHider } from '../../files/import/responses/privacy';
import { importUnattended } from '../../files/import/responses/unattended';
import { derived } from '../derived';

/** What the user dropped. It keeps its identity on the worker, so it is parsed once. */
export interface Dropped {
  id: string;
  files: NamedFile[];
}

interface AttemptInput extends Sections<'responses' | 'designs'> {
  dropped: Dropped;
  batch: number;
  choices: Choices;
  replace: boolean;
}

const uploadOf = derived(async ({ dropped }: { dropped: Dropped }, progress: Progress) => {
  const upload = await readUpload(dropped.files, progress);
  // Any question about the decimal mark is asked now, since its answer must be sent along with the files.
  for (const frame of upload.frames)
    for (const { name, values } of frame.fields) askAboutNumbers(values, frame.numbers, name);
  return upload;
});

/** Remembered, so that the import stores what its preview has already worked out. */
const attempted = derived(async (input: AttemptInput, progress: Progress): Promise<[Batch, Attempt]> => {
  const { dropped, responses, replace } = input;
  const { batches, itemFiles } = await uploadOf({ dropped }, progress);
  const batch = batches.at(input.batch);
  if (!batch) throw new InputError('These files are no longer open. Drop them again.');
  // The upload's id is random, and serves as the salt of a project that has none yet.
  const before =
    replace || responses.participants.length === 0
      ? { ...withoutResponses(responses), salt: responses.salt || dropped.id }
      : responses;
  const tried = attemptImport(batch, input.choices, before, input.designs);
  if (!tried.outcome) return [batch, tried];
  const described = await withItemFiles(tried.outcome.responses, itemFiles);
  const notices = [...tried.outcome.notices, ...described.notes];
  return [batch, { ...tried, outcome: { ...tried.outcome, responses: described.responses, notices } }];
});

function attempt(input: AttemptInput, progress: Progress): Promise<[Batch, Attempt]> {
  return attempted(picked(input, ['dropped', 'batch', 'choices', 'replace', 'responses', 'designs']), progress);
}

type FileInput = Sections<'responses'> & { file: NamedFile };
type TableInput = Sections<'responses'> & { columns: string[] };

const tableFor = ({ responses, columns }: TableInput): LazyTable =>
  givenTable(responses, (name) => columns.some((wanted) => keyOf(wanted) === keyOf(name)));

export const tasks = {
  async upload({ dropped }: { dropped: Dropped }, progress: Progress): Promise<Uploaded> {
    const { batches, notices } = await uploadOf({ dropped }, progress);
    return {
      id: dropped.id,
      batches: batches.map((batch) => ({
        source: sourceName(batch),
        platform: batch.platform.name,
        isSheet: !!batch.workbook,
      })),
      notices,
    };
  },

  async preview(input: AttemptInput, progress: Progress): Promise<Preview> {
    const [batch, tried] = await attempt(input, progress);
    return { ...previewOf(batch, tried), fit: fitOf(input.responses, tried.applied?.wave) };
  },

  async leftOut(input: AttemptInput & { reason: Reason }, progress: Progress): Promise<Table> {
    return leftOutRows((await attempt(input, progress))[1], input.reason);
  },

  codes: async (input: AttemptInput, progress: Progress) => (await attempt(input, progress))[1].outcome?.codes ?? [],

  /**
   * The responses return as JSON text. Arrays cloned from a worker are “holey” in V8, and slow to save and to send on.
   */
  async import(input: AttemptInput, progress: Progress): Promise<{ json: string; account: Account }> {
    const [batch, { task, applied, outcome, question }] = await attempt(input, progress);
    if (applied && !question && !outcome) {
      throw new InputError(`${whyApart(input.responses, task)} Replace them, or add another experiment.`);
    }
    if (!outcome?.responses.trials.rating.length) {
      throw new InputError(`${question?.text ?? 'No ratings were found.'} Check the columns first.`, {
        file: sourceName(batch),
      });
    }
    const open = outcome.questions.find(({ answer }) => !answer);
    if (open) throw new InputError(`${open.text} Answer that question first.`);
    return { json: JSON.stringify(outcome.responses), account: outcome.account };
  },

  async importFiles(
    input: Sections<'responses' | 'designs'> & { files: NamedFile[]; choices: Choices },
    progress: Progress,
  ) {
    const imported = await importUnattended(input.files, input.choices, input.responses, input.designs, progress);
    const notes = imported.notes.map(quotedIdHider(imported.codes, input.responses.salt));
    return { ...imported, notes, coded: codesInUse(imported.codes, imported.responses) };
  },

  importItems: ({ file, responses, transcription }: FileInput & { transcription?: string }) =>
    readItemsFile(file, responses.items, transcription),

  participantColumns: ({ file, responses }: FileInput) => participantColumns(file, responses),

  importParticipants: ({ file, responses, ...wanted }: FileInput & { group?: string; keep: string[] }) =>
    readParticipantsFile(file, responses, wanted),

  table: (input: TableInput): Table => filledIn(tableFor(input)),

  csv: (input: TableInput & { isForSpreadsheet: boolean }): Uint8Array =>
    csvBytes(tableFor(input), input.isForSpreadsheet),

  async export(input: Sections<'responses'> & { format: TableFormat; provenance: Provenance }): Promise<NamedFile> {
    const { exportTables } = await import('../../files/export/tables');
    return exportTables([codedTable(input.responses)], input.format, input.provenance);
  },

  overview: ({ responses }: Sections<'responses'>) => overview(responses),

  /** Throws if the ratings cannot be transformed as the settings say. */
  check: ({ responses }: Sections<'responses'>): void => void analyzedObservations(responses),

  screening: ({ responses, offered }: Sections<'responses'> & { offered: Exclusions }) =>
    screeningView(responses, offered, namesTime),

  responsesOf({ responses, participant }: Sections<'responses'> & { participant: string }): OwnResponses {
    const who = participantFinder(responses)(participant);
    if (who !== undefined) return responsesOf(responses, who);
    throw new InputError(
      `There is no participant ${quoted(participant)}. There are ${someNames(responses.participants)}.`,
    );
  },

  firstLook: ({ responses }: Sections<'responses'>) => firstLook(responses),

  heard: ({ responses }: Sections<'responses'>) => heardView(responses),

  // These load the lexicon or the mixed models, which an import does not need.
  async items({ responses, designs, language }: Sections<'responses' | 'designs' | 'language'>): Promise<ItemsView> {
    const [{ itemsView }, { loadLexicon }] = await Promise.all([
      import('../../engine/experiment/responses/items-view'),
      import('../../files/lexicon'),
    ]);
    return itemsView(responses.items, designs, loadLexicon(language));
  },

  async judge({ responses, language }: Sections<'responses' | 'language'>, progress: Progress): Promise<Judged[]> {
    const [{ judgeAll }, { loadLexicon }] = await Promise.all([
      import('../../engine/experiment/heard/judge-all'),
      import('../../files/lexicon'),
    ]);
    return judgeAll(responses, loadLexicon(language), progress);
  },

  heardFindings: ({ responses }: Sections<'responses'>) => heardFindings(responses),

  async reliability({ responses }: Sections<'responses'>, progress: Progress): Promise<ReliabilityView> {
    const { reliabilityByGroup } = await import('../../engine/experiment/responses/group-reliability');
    return reliabilityByGroup(responses, progress);
  },

  async findings({ responses }: Sections<'responses'>, progress: Progress): Promise<Findings[]> {
    return (await import('../../engine/experiment/responses/findings')).ratingsFindings(responses, progress);
  },
};
