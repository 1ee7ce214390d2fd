import { z } from 'zod';
import type { Change } from '../design/changes';
import {
  type Description,
  descriptionSchema,
  type EarlierItems,
  type OwnList,
  type Screen,
} from '../design/description';
import type { Stimulus } from '../design/stimuli';
import type { Plot } from '../figures/plot';
import { type NamedFile, namedFile } from '../files';
import type { ExportKind, ScreeningList } from '../project/designs';
import { seedSchema } from '../seed';
import type { Table } from '../table';
import { endpoint, nothing } from './endpoint';
import { tableFormats } from './paper';
import { designReads, scoreReads } from './reads';

export interface DesignSummary {
  id: string;
  name: string;
  items: number;
}

export interface DesignSettings extends DesignSummary {
  description: Description;
  seed: number;
  change: Change;
}

/** What a change did to a set, as spellings. */
export interface Turnover {
  added: string[];
  /** The items that left although the user did not swap or edit them. */
  displaced: string[];
}

export interface ShapeSurvey {
  /** The candidates that pass screening. */
  count: number;
  sampled: boolean;
  hasStress: boolean;
  screenedWith: ScreeningList[];
  examples: string[];
  leftOut: { rule: keyof Screen; count: number; examples: string[] }[];
  notes: string[];
}

export interface MapAxis {
  name: string;
  /** One for each candidate. */
  values: Float64Array;
  /** The score at each percentile from 0 to 100. */
  percentiles: number[];
}

export interface CandidateMap {
  x: MapAxis;
  y: MapAxis;
  sampled: boolean;
}

/** The test items that a description would give. */
export interface Preview {
  words: string[];
  scores: { name: string; values: (number | null)[] }[];
}

export interface Review {
  stimuli: Stimulus[];
  /** The ids of those that can be explained. */
  scores: string[];
  table: Table;
  balance: Table;
  scatter?: Plot;
  means: Plot[];
  notes: string[];
}

export interface Freshness {
  /** `kept` is stale, but the user has chosen to keep the stored scores. */
  state: 'current' | 'stale' | 'kept';
  message: string;
  /** Changes whenever today's scores do. */
  signature: string;
  canRescore: boolean;
}

export interface Spelling {
  text: string;
  /** Whether its likeliest reading is the intended one. */
  readsBack: boolean;
  isNatural: boolean;
  /** Another reading that it invites, in IPA; '' if there is none. */
  otherReading: string;
}

const design = z.object({ id: z.string() });
const item = design.extend({ item: z.string() });
const described = z.object({ description: descriptionSchema });
const word = z.string().trim().min(1).max(200);
const settings = z.object({ name: word, description: descriptionSchema, seed: seedSchema }).partial();

export const designApi = {
  list: endpoint(nothing, ['designs']).returns<DesignSummary[]>(),
  /** Of every experiment. */
  listAll: endpoint(nothing, ['experiments']).returns<DesignSummary[]>(),
  settings: endpoint(design, ['designs']).returns<DesignSettings>(),
  /** Gives the new design's id. Without a description it starts from one that suits the lexicon. */
  create: endpoint(settings, ['language', 'designs', 'experiments']).returns<string>(),
  openFile: endpoint(z.object({ file: namedFile, seed: seedSchema.optional() }), [
    'models',
    'designs',
    'experiments',
  ]).returns<string>(),
  saveFile: endpoint(design, ['models', 'designs']).returns<NamedFile>(),
  /** Never touches the stimuli. */
  update: endpoint(design.extend(settings.shape), ['designs']).returns(),
  remove: endpoint(design, ['designs', 'responses']).returns(),

  /** The words of a list or table, to serve as candidates or twins. */
  readWords: endpoint(z.object({ file: namedFile }), scoreReads).returns<OwnList>(),
  /** The items of a design or a file, for another design to leave out. */
  itemsOf: endpoint(z.union([design, z.object({ file: namedFile })]), [
    'language',
    'experiments',
  ]).returns<EarlierItems>(),
  survey: endpoint(described, ['language']).returns<ShapeSurvey>(),
  map: endpoint(described.extend({ x: z.string(), y: z.string() }), scoreReads).returns<CandidateMap>(),
  preview: endpoint(
    design.extend({ description: descriptionSchema, seed: seedSchema }),
    designReads,
  ).returns<Preview>(),
  /** Why a word is or is not a candidate. */
  judge: endpoint(described.extend({ word }), scoreReads).returns<string>(),

  /** Brings the items up to date with the design. Another seed chooses all but the locked ones again. */
  generate: endpoint(design.extend({ seed: seedSchema.optional() }), designReads).returns<Turnover>(),
  review: endpoint(design, ['models', 'designs', 'recordings']).returns<Review>(),
  /** These two rebalance the set. */
  swap: endpoint(item, designReads).returns<Turnover>(),
  replace: endpoint(item.extend({ word }), designReads).returns<Turnover>(),
  lock: endpoint(design.extend({ items: z.array(z.string()), locked: z.boolean() }), ['designs']).returns(),
  spellings: endpoint(item, designReads).returns<Spelling[]>(),
  respell: endpoint(item.extend({ spelling: word }), designReads).returns(),

  /** How many of the project's rated items came from the design, and how many of those it no longer has. */
  rated: endpoint(design, ['designs', 'responses']).returns<{ rated: number; lost: number }>(),
  /** The kinds of file that have been made of the design, by whether they still match it. */
  exports: endpoint(design, ['designs', 'recordings', 'responses']).returns<{
    current: ExportKind[];
    outdated: ExportKind[];
  }>(),
  forgetExports: endpoint(design, ['designs', 'recordings', 'responses']).returns(),
  freshness: endpoint(design, designReads).returns<Freshness>(),
  keepScores: endpoint(design, designReads).returns(),
  rescore: endpoint(design, designReads).returns(),
  /** CSV holds the stimuli alone; the other formats add the balance table and the provenance. */
  export: endpoint(design.extend({ format: z.enum(tableFormats), order: z.array(z.int()).optional() }), [
    'models',
    'designs',
    'recordings',
    'responses',
  ]).returns<NamedFile>(),
};
