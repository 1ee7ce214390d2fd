import { createHash } from 'node:crypto';
import { withDesign } from '../../../shared/design/lookup';
import { stimuliTable } from '../../../shared/design/stimuli';
import type { Sections } from '../../../shared/project';
import type { Design, ExportKind } from '../../../shared/project/designs';
import { recordingsOf } from '../../../shared/project/recordings';
import { trialsTable } from '../../engine/stimuli/list-tables';
import { recordingScript, scriptOf } from '../../engine/stimuli/recordings';
import { scheduleOrProblem } from '../../engine/stimuli/schedule';
import { inTask } from '../../engine/stimuli/trial';
import type { Context } from '../context';

/** What each kind of export shows. A lock, or a new name for the design, changes none of it. */
const contents: Record<ExportKind, (design: Design, sections: Sections<'recordings' | 'responses'>) => unknown> = {
  items: (design) => [stimuliTable(design).columns.map(({ key }) => key), stimuliTable(design).rows],
  script: (design, { responses }) => recordingScript(scriptOf(inTask(design, responses)), design.delivery.carrier).rows,
  lists(stored, { recordings, responses }) {
    const design = inTask(stored, responses);
    const schedule = scheduleOrProblem(design);
    const sounds = design.delivery.presentation === 'text' ? [] : recordingsOf(recordings, design);
    return [
      typeof schedule === 'string' ? schedule : trialsTable(schedule).rows,
      design.stimuli.factors.map(({ name }) => name),
      design.procedure,
      { ...design.delivery, carrier: '' },
      sounds.map(({ id, fileName, base64 }) => [id, fileName, base64.length]),
    ];
  },
};

function hashOf(kind: ExportKind, design: Design, sections: Sections<'recordings' | 'responses'>): string {
  return createHash('sha256')
    .update(JSON.stringify(contents[kind](design, sections)))
    .digest('base64')
    .slice(0, 16);
}

function editOf(id: string, change: (design: Design) => Partial<Design>): (sections: Sections) => Partial<Sections> {
  return (sections) => {
    const design = sections.designs.list.find((other) => other.id === id);
    return design ? withDesign(sections, { ...design, ...change(design) }) : {};
  };
}

/** Makes a file of a design, and remembers what it held. */
export async function exporting<File>(
  context: Context<'designs' | 'recordings' | 'responses'>,
  design: Design,
  kind: ExportKind,
  making: Promise<File>,
  exportedFor = design.exportedFor,
): Promise<File> {
  const hash = hashOf(kind, design, context.sections);
  const file = await making;
  if (design.exported[kind] === hash && design.exportedFor === exportedFor) return file;
  // Undo cannot take back an exported file, so the export is recorded in every step of the history.
  context.editEveryStep(
    editOf(design.id, ({ exported }) => ({ exported: { ...exported, [kind]: hash }, exportedFor })),
  );
  context.unlessSaved(editOf(design.id, () => ({ exported: design.exported, exportedFor: design.exportedFor })));
  return file;
}

export function exportsOf(
  design: Design,
  sections: Sections<'recordings' | 'responses'>,
): { current: ExportKind[]; outdated: ExportKind[] } {
  const kinds = Object.keys(design.exported) as ExportKind[];
  const current = kinds.filter((kind) => design.exported[kind] === hashOf(kind, design, sections));
  return { current, outdated: kinds.filter((kind) => !current.includes(kind)) };
}

export function forgetOutdatedExports(context: Context<'designs' | 'recordings' | 'responses'>, design: Design): void {
  const { current } = exportsOf(design, context.sections);
  const exported = Object.fromEntries(current.map((kind) => [kind, design.exported[kind]]));
  context.editEveryStep(editOf(design.id, () => ({ exported })));
}
