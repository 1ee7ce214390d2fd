import { counted } from '../../shared/format';
import { slug } from '../files/export/names';
import { writeFolder } from './paths';
import { note, type Session } from './session';

/** Gets ready for `writeEverything` meanwhile. A failure can wait until a figure is drawn. */
export function warmUp(session: Session): void {
  session.call('paper.warmUp', {}).catch(() => undefined);
}

/** Writes all of the project's exports into a folder, with the preregistration of each experiment yet to be run. */
export async function writeEverything(session: Session, folder: string): Promise<void> {
  const files = await session.call('paper.everything', {});
  const experiments = session.experiments();
  for (const { id, name } of experiments) {
    if (!(await session.call('paper.preregistration', {}, id))) continue;
    const file = await session.call('paper.exportPreregistration', { format: 'docx' }, id);
    files.push(experiments.length > 1 ? { ...file, name: `${slug(name)}-${file.name}` } : file);
  }
  await writeFolder(folder, files);
  note(`Wrote ${counted(files.length, 'file')} to ${folder}. Start with report.html.`);
}
