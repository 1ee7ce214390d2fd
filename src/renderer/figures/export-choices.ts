import type { FigureFormat, TableFormat, TextFormat } from '../../shared/api/paper';
import type { NamedFile } from '../../shared/files';
import { toast } from '../common/activity.svelte';
import { attempt } from '../common/api';
import { saveFile } from '../common/files';

export interface Choice {
  label: string;
  hint?: string;
  action: () => unknown;
}

function saving(make: () => Promise<NamedFile>): Choice['action'] {
  return async () => saveFile(await attempt(make));
}

async function copyImage(file: Promise<NamedFile>): Promise<void> {
  // Handed over as a promise, since a browser allows copying only right after a click.
  const image = file.then(({ bytes }) => new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'image/png' }));
  await Promise.all([file, navigator.clipboard.write([new ClipboardItem({ 'image/png': image })])]);
  toast('Copied the figure.');
}

export function figureChoices(make: (format: FigureFormat) => Promise<NamedFile>): Choice[] {
  return [
    { label: 'SVG', hint: 'to edit', action: saving(() => make('svg')) },
    { label: 'PDF', hint: 'for LaTeX and journals', action: saving(() => make('pdf')) },
    { label: 'PNG', hint: 'for Word and slides', action: saving(() => make('png')) },
    { label: 'Copy', hint: 'to the clipboard', action: () => attempt(() => copyImage(make('png'))) },
  ];
}

export function tableChoices(make: (format: TableFormat) => Promise<NamedFile>): Choice[] {
  return [
    { label: 'Excel', hint: 'xlsx', action: saving(() => make('xlsx')) },
    { label: 'CSV', hint: 'full precision', action: saving(() => make('csv')) },
    { label: 'Word', hint: 'docx, APA style', action: saving(() => make('docx')) },
    { label: 'LaTeX', hint: 'booktabs', action: saving(() => make('tex')) },
  ];
}

export function textChoices(make: (format: TextFormat) => Promise<NamedFile>): Choice[] {
  return [
    { label: 'Word', hint: 'docx', action: saving(() => make('docx')) },
    { label: 'LaTeX', hint: 'tex', action: saving(() => make('tex')) },
    { label: 'Plain text', hint: 'txt', action: saving(() => make('txt')) },
  ];
}

export function bibtexChoice(make: () => Promise<NamedFile>): Choice {
  return { label: 'BibTeX', hint: 'the references', action: saving(make) };
}
