import { z } from 'zod';
import { namedFile, type NamedFile } from '../files';
import { type Delivery, deliverySchema, type Pairing } from '../project/delivery';
import type { Procedure } from '../project/wording';
import type { Piece, ScriptItem } from '../sound/pieces';
import type { Table } from '../table';
import { endpoint } from './endpoint';

export interface DeliveryView {
  procedure: Procedure;
  settings: Delivery;
  /** The ways in which this design's words can be paired for a forced choice. The first is the default. */
  pairings: Pairing[];
  /** Whether the items come in frames, which a Latin square needs. */
  hasFrames: boolean;
  hasConditions: boolean;
  hasRealWords: boolean;
  /** Why the lists cannot be made as set. */
  problem?: string;
  /** How the lists differ in their conditions, if they do. */
  unevenness?: string;
  /** One row per list. */
  summary?: Table;
  /** One row per trial. */
  trials?: Table;
  recorded: number;
  /** The spellings of the items without a recording. */
  unrecorded: string[];
  /** The words are to be heard, and some have no recording. */
  missingSounds?: string;
  platforms: {
    id: string;
    label: string;
    help: string;
    isReadyMade: boolean;
    /** Why it cannot run this task. */
    unable?: string;
  }[];
}

export interface AttachedRecordings {
  attached: number;
  /** The files that were not used, each with the reason. */
  leftOut: string[];
  /** Of those that were attached: clipping and noise. */
  warnings: string[];
}

export interface Prompt extends ScriptItem {
  /** The word in its carrier sentence. */
  sentence: string;
  isRecorded: boolean;
}

export interface Cutting {
  pieces: Piece[];
  seconds: number;
  /** The waveform, from 0 to 1. */
  outline: Float32Array;
}

const pieces = z.array(
  z
    .object({ start: z.number().min(-1), end: z.number(), isDropped: z.boolean(), item: z.string().optional() })
    .refine(({ start, end }) => start < end, 'A piece must end after it starts.'),
);

const attachingReads = ['designs', 'recordings', 'experiments', 'responses'] as const;

const ofDesign = z.object({ designId: z.string() });

const deliveryReads = ['models', 'designs', 'recordings', 'responses'] as const;

export const stimuliApi = {
  view: endpoint(ofDesign, deliveryReads).returns<DeliveryView>(),
  set: endpoint(ofDesign.extend({ settings: deliverySchema }), ['designs']).returns(),
  export: endpoint(ofDesign.extend({ platform: z.string() }), deliveryReads).returns<NamedFile>(),
  /** A short form of the ready-made experiment, as HTML for a frame of the page. */
  preview: endpoint(ofDesign, deliveryReads).returns<string>(),
  recordingScript: endpoint(ofDesign.extend({ format: z.enum(['docx', 'xlsx']) }), deliveryReads).returns<NamedFile>(),
  /** What to record, in the script's order. */
  prompts: endpoint(ofDesign, ['designs', 'recordings', 'responses']).returns<Prompt[]>(),
  attachRecordings: endpoint(
    ofDesign.extend({ files: z.array(namedFile) }),
    attachingReads,
  ).returns<AttachedRecordings>(),
  findCuts: endpoint(
    ofDesign.extend({ file: namedFile, textGrid: namedFile.optional(), pauseMs: z.number().positive().optional() }),
    ['designs', 'responses'],
  ).returns<Cutting>(),
  attachCuts: endpoint(ofDesign.extend({ file: namedFile, pieces }), attachingReads).returns<AttachedRecordings>(),
  /** `name` and `seconds` are the recording's. */
  textGrid: endpoint(ofDesign.extend({ name: z.string(), seconds: z.number().positive(), pieces }), [
    'designs',
    'responses',
  ]).returns<NamedFile>(),
  /** Other designs keep theirs. */
  removeRecordings: endpoint(ofDesign, ['designs', 'recordings', 'experiments']).returns(),
  /** The ids of the stimuli that have a recording. */
  recorded: endpoint(ofDesign, ['designs', 'recordings']).returns<string[]>(),
  recording: endpoint(ofDesign.extend({ id: z.string() }), ['designs', 'recordings']).returns<NamedFile>(),
};
