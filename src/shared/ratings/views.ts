import type { WordReading } from '../notations';
import type { Plot } from '../figures/plot';
import type { Anchor, Role } from '../project/designs';
import type { TaskInfo } from '../project/response';
import type { Judged } from '../project/heard';
import type {
  Exclusions,
  ResponsesSection,
  ResponseSettings,
  RestorableReason,
  Scale,
  ValueRule,
} from '../project/responses';
import type { Table } from '../table';
import type { Choices, Layout, Question } from './choices';
import type { WaveQuestion } from './waves';

/** Where every row of an import went. */
export type Account = ResponsesSection['imports'][number];

export interface Uploaded {
  id: string;
  /** Files of different kinds are mapped one kind at a time. */
  batches: { source: string; platform: string; isSheet: boolean }[];
  notices: string[];
}

export type Part = 'participant' | 'item' | 'rating';

export interface ColumnOption {
  name: string;
  label: string;
}

/** The parts of a forced choice or a lexical decision. `ratings` has the answers. */
export type TaskChoices = Pick<
  Choices,
  | 'item'
  | 'ratings'
  | 'pair'
  | 'leftAnswer'
  | 'accuracy'
  | 'lexicality'
  | 'wordLabel'
  | 'wordAnswer'
  | 'time'
  | 'timeUnit'
>;

/** What an import would do, and everything that can be changed about it. */
export interface Preview {
  question?: Question;
  task: TaskInfo;
  taken: TaskChoices;
  /** The platform's series of answers, and the two keys or labels that the chosen one has. */
  answers: string[];
  labels: string[];
  group: string;
  groupOptions: ColumnOption[];
  /** Only a typed table has a layout to choose. */
  layout?: Layout;
  raw: { columns: { name: string; label?: string; part?: string }[]; rows: { number: number; cells: string[] }[] };
  columns: ColumnOption[];
  /** The columns, and what else can name a participant or an item, such as the files. */
  options: ColumnOption[];
  participant: string[];
  item: string[];
  /** Why each part that the user has not set was proposed. */
  evidence: Partial<Record<Part, string>>;
  ratings: { name: string; count: number; chosen: boolean }[];
  transcription: string;
  heard: string;
  /** The unmapped columns. `values` is there if they are few. */
  others: (ColumnOption & { kept: boolean; isPersonal: boolean; values?: string[] })[];
  scale?: Scale & {
    distinct: number;
    /** All the answers or, if they are many, those without a rating. */
    values: { text: string; count: number; rating: number | null }[];
    /** Present for button positions. */
    shift?: number;
  };
  result?: Table;
  account?: Account;
  putBack: RestorableReason[];
  /** How these ratings relate to the project's: mostly the same items, other items, or means against single ratings. */
  fit?: 'continues' | 'unrelated' | 'incompatible';
  /** What adding these ratings to those before them leaves open. */
  questions: WaveQuestion[];
  /** How many participants' ids become codes. */
  coded: number;
  notices: string[];
}

export interface Overview {
  task: TaskInfo;
  level: ResponsesSection['level'];
  ratings: number;
  participants: number;
  items: number;
  /** `own` counts the ratings that would go with it. */
  imports: (Account & { own: number })[];
  /** Whether the project file holds ids from before they were coded. */
  hasFormerIds: boolean;
  /** How many stored ratings each reason holds back. */
  aside: { reason: RestorableReason; count: number }[];
  scales: Scale[];
  settings: ResponseSettings;
  hasFillers: boolean;
  /** Whether listeners typed what they heard. */
  hasTyped: boolean;
  /** The kept columns that could give the groups, and the groups that the chosen one gives. */
  groupColumns: string[];
  groups: { name: string; participants: number }[];
}

export interface ItemView {
  index: number;
  name: string;
  spelling: string;
  transcription: string;
  role: Role;
  anchor: Anchor;
  ipa: string;
  status: 'design' | 'transcribed' | 'spelling' | 'unreadable' | 'id';
  /** Where its name could be a spelling or IPA. It counts as a spelling until it has a transcription. */
  readings?: WordReading[];
  /** What was assumed, or why it cannot be read. */
  note: string;
  /** For an item that matches no stimulus, the nearest that is still free. */
  suggestion?: { design: string; stimulus: string; spelling: string; ipa: string };
}

export interface ItemsView {
  items: ItemView[];
  /** The stimuli of the matched designs that nobody rated. */
  unrated: string[];
  hasDesigns: boolean;
}

/** What a table of participants offers. */
export interface ParticipantColumns {
  columns: { name: string; isPersonal: boolean }[];
  /** The column that is headed as the group, or ''. */
  group: string;
  notes: string[];
}

export interface RuleCount {
  rule: keyof Exclusions;
  participants: string[];
  ratings: number;
}

export interface ScreeningView {
  /** Every rule, on or off, at the settings that were asked about, and what it catches. */
  rules: Exclusions;
  counts: RuleCount[];
  /** A row per participant. */
  participants: Table;
  items: { name: string; label: string }[];
  /** Kept columns of numbers, with limits that suit their unit. Those that are headed as times come first. */
  timeColumns: { name: string; isTime: boolean; below: number; above: number; isPerParticipant: boolean }[];
  /** Every kept column. `values` is empty where they are many. */
  columns: { name: string; values: string[]; isNumeric: boolean; isPerParticipant: boolean }[];
  /** What each rule about a column's value excludes, and what each correction changed, in words. */
  byValue: string[];
  corrections: string[];
  /** The checks of the ready-made experiment, each as a rule about its column, with those who failed it. */
  checks: { failure: string; rule: ValueRule; participants: string[] }[];
  /** What the rules that are on exclude, as the methods say it. */
  summary: string;
  hasAnchors: boolean;
  given: number;
  kept: number;
}

/** One participant's responses on the analyzed scale, as they were imported. */
export interface OwnResponses {
  participant: string;
  /** `items` has two words in a choice. */
  trials: { trial: number; items: string[]; rating: number }[];
}

export interface FirstLook {
  plots: Plot[];
  means: Table;
  /** The task's measures, and the one that is analyzed. */
  measures: { id: string; label: string; help: string }[];
  measure: string;
  takesTransform: boolean;
}

export interface ReliabilityView {
  table: Table;
  /** What each row of the table means. */
  meanings: string[];
  /** Empty where there are too few ratings. */
  summary: string;
}

export interface HeardView {
  summary: string[];
  /** How many trials dropping the misheard ones takes away, beyond the other exclusions. */
  misheard: number;
  items: Table;
  plots: Plot[];
  /** A row for each different response to each item. `verdicts` goes with its rows. */
  responses: Table;
  verdicts: (Pick<Judged, 'item' | 'typed' | 'verdict'> & { isOverruled: boolean })[];
}
