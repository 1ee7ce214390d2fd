import type { Stimulus } from '../../../../shared/design/stimuli';
import type { NamedFile, Provenance } from '../../../../shared/files';
import type { Delivery } from '../../../../shared/project/delivery';
import type { Recording } from '../../../../shared/project/recordings';
import type { Procedure } from '../../../../shared/project/wording';
import type { Cell, Table } from '../../../../shared/table';
import { soundFileName } from '../../../engine/stimuli/recordings';
import type { Schedule } from '../../../engine/stimuli/schedule';
import { lexicalityOf, pairIdOf, type Trial } from '../../../engine/stimuli/trial';

export interface Experiment extends Schedule {
  /** The design's name. */
  name: string;
  settings: Delivery;
  /** By stimulus id. */
  recordings: Map<string, Recording>;
  provenance: Provenance;
}

export interface Platform {
  id: string;
  label: string;
  /** What to do with the files. */
  help: string;
  /** What to do with the recordings, where the words are heard. */
  soundHelp?: string;
  /** What to do where there are several lists. */
  listsHelp?: (lists: number) => string;
  /** Its files hold `trialFields`, around which the researcher builds the trial. */
  isTable?: boolean;
  /** The tasks that it cannot run, each with the reason and a remedy. */
  unable?: Partial<Record<Procedure, string>>;
  /** For an experiment that needs no other file: how many orders of each list it carries. */
  standalone?: { orders: number };
  write(experiment: Experiment): NamedFile[] | Promise<NamedFile[]>;
}

/** Each list's trials as a participant meets them, the practice first. */
export const wholeLists = ({ practice, orders }: Experiment): Trial[][] =>
  orders.map(([order]) => [...practice, ...order]);

export const SOUND_FOLDER = 'sounds';

export function soundBytes({ recordings }: Experiment, id: string): Buffer | undefined {
  const recording = recordings.get(id);
  return recording && Buffer.from(recording.base64, 'base64');
}

export const soundOf = ({ recordings }: Experiment, item: Stimulus): string =>
  soundFileName(item, recordings.get(item.id)?.fileName);

/**
 * One trial as a row, whose keys are valid variable names on every platform. `asShown` escapes the words that
 * participants see, often as HTML, and `asLabel` the text that only passes through to the results.
 */
export function trialFields(
  experiment: Experiment,
  trial: Trial,
  asLabel: (text: string) => string,
  { asShown = asLabel, soundFolder = '' } = {},
): Record<string, Cell> {
  const { item, other, role, condition } = trial;
  const { settings, isPaired, correctKeys } = experiment;
  const isHeard = settings.presentation !== 'text';
  const sound = (word: Stimulus): string => soundFolder + soundOf(experiment, word);
  const labels = { role, condition: asLabel(condition || role) };
  if (other) {
    return {
      left: asShown(item.spelling),
      right: asShown(other.spelling),
      left_id: item.id,
      right_id: other.id,
      pair: pairIdOf(trial),
      ...labels,
      ...(isHeard && { left_sound: sound(item), right_sound: sound(other) }),
    };
  }
  return {
    item_id: item.id,
    word: asShown(item.spelling),
    ipa: asLabel(item.ipa),
    ...labels,
    ...(isHeard && { sound_file: sound(item) }),
    ...(isPaired && { lexicality: lexicalityOf(item), pair: asLabel(item.twin) }),
    ...(correctKeys && { correct_key: correctKeys[lexicalityOf(item)] }),
  };
}

export function tableOfRecords(id: string, records: Record<string, Cell>[]): Table {
  return {
    id,
    title: id,
    columns: Object.keys(records[0]).map((key) => ({ key })),
    rows: records.map(Object.values<Cell>),
  };
}

/** Escapes text for HTML. It also hides =SUM(…) from spreadsheets, and [[Block]] and ${…} from Qualtrics. */
export function asHtml(text: string): string {
  return text.replace(/[&<>"[\]{}]|^[=+\-@]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
