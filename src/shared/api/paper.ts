import { z } from 'zod';
import { type Plot, plotSchema } from '../figures/plot';
import type { NamedFile } from '../files';
import type { Paper } from '../findings';
import type { Section } from '../manuscript';
import { figureSchema, figuresSection, type FiguresSection } from '../project/figures';
import { type Intent, intentFields, type PlanItem, type PlanSection, standingSchema } from '../project/plan';
import type { Exclusions } from '../project/responses';
import type { ScreenName } from '../screens';
import { tableSchema } from '../table';
import { endpoint, nothing } from './endpoint';
import { paperReads, regressionReads } from './reads';
import type { TrialSetup } from './regression';

export const tableFormats = ['xlsx', 'csv', 'docx', 'tex'] as const;
export type TableFormat = (typeof tableFormats)[number];

const figureFormats = ['svg', 'pdf', 'png'] as const;
export type FigureFormat = (typeof figureFormats)[number];

export const textFormats = ['docx', 'tex', 'txt'] as const;
export type TextFormat = (typeof textFormats)[number];

/** What the project has to put in a paper. */
export interface PaperView {
  plots: Plot[];
  hasTables: boolean;
  /** The parts of the project that could not be computed, and where to mend them. */
  problems: { screen: ScreenName; experiment?: string; message: string }[];
}

export interface PaperText extends Pick<Paper, 'text' | 'supplement' | 'tables' | 'figures'> {
  bibtex: string;
  /** All that the researcher may report or leave out. */
  items: PlanItem[];
}

/** The plan of an experiment that has no responses yet. */
export interface Preregistration {
  text: Section[];
  intent: Intent;
  items: PlanItem[];
  /** The rules of exclusion that suit the task, each with the settings that would turn it on. */
  rules: { label: string; isOn: boolean; toggled: Exclusions }[];
  model: TrialSetup;
  /** The sample size that the power analysis gives. */
  powered?: number;
}

const composedReads = [...paperReads, 'figures', 'plan'] as const;
export type ComposedReads = (typeof composedReads)[number];

const preregistrationReads = [...regressionReads, 'recordings', 'plan'] as const;
export type PreregistrationReads = (typeof preregistrationReads)[number];

export const paperApi = {
  view: endpoint(nothing, paperReads).returns<PaperView>(),
  text: endpoint(nothing, composedReads).returns<PaperText>(),
  plan: endpoint(nothing, ['plan']).returns<PlanSection>(),
  /** Says where analyses are reported, by their ids. */
  mark: endpoint(z.object({ standings: z.record(z.string(), standingSchema) }), ['plan']).returns(),
  intend: endpoint(z.object({ changes: intentFields.partial() }), ['plan']).returns(),
  /** Null unless the experiment has stimuli and no responses. */
  preregistration: endpoint(nothing, preregistrationReads).returns<Preregistration | null>(),
  /** It also fixes the plan, so that no later choice adds to what counts as planned. */
  exportPreregistration: endpoint(z.object({ format: z.enum(textFormats) }), preregistrationReads).returns<NamedFile>(),
  settings: endpoint(nothing, ['figures']).returns<FiguresSection>(),
  /** Changes in a row with the same `mergeKey`, such as keystrokes, are undone together. */
  setSettings: endpoint(z.object({ settings: figuresSection, mergeKey: z.string().optional() })).returns(),
  exportFigure: endpoint(
    z.object({ figure: figureSchema, format: z.enum(figureFormats) }),
    composedReads,
  ).returns<NamedFile>(),
  exportText: endpoint(
    z.object({ document: z.enum(['text', 'supplement']).default('text'), format: z.enum([...textFormats, 'bib']) }),
    composedReads,
  ).returns<NamedFile>(),
  report: endpoint(nothing, composedReads).returns<NamedFile>(),
  /** A zip of every other export, with the data, a codebook and an R script. */
  archive: endpoint(nothing, composedReads).returns<NamedFile>(),
  /** The archive, and each file in it. A name may start with a folder. */
  everything: endpoint(nothing, composedReads).returns<NamedFile[]>(),
  /** Loads the libraries that draw figures on a free core, ahead of an export. */
  warmUp: endpoint(nothing).returns(),
  /** Any plot that the page shows, at a journal's width. */
  exportPlot: endpoint(z.object({ plot: plotSchema, format: z.enum(figureFormats) }), [
    ...paperReads,
    'figures',
  ]).returns<NamedFile>(),
  /** Any tables that the page shows. */
  exportTables: endpoint(
    z.object({ tables: z.array(tableSchema).min(1), format: z.enum(tableFormats) }),
    paperReads,
  ).returns<NamedFile>(),
};
