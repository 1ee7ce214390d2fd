import { Command } from 'commander';
import { addSessionOptions, type SessionOptions } from '../options';
import { note, withSession, type Session } from '../session';
import { warmUp, writeEverything } from '../write-everything';

/** Stored stimuli never change by themselves, so the user hears where today's scores would differ. */
async function noteStaleDesigns(session: Session): Promise<void> {
  const names = new Map((await session.call('design.listAll', {})).map(({ id, name }) => [id, name]));
  for (const experiment of session.experiments()) {
    for (const { id } of await session.call('design.list', {}, experiment.id)) {
      const { state, message } = await session.call('design.freshness', { id }, experiment.id);
      if (state !== 'current') note(`“${names.get(id)}” is exported with its stored scores. ${message}`);
    }
  }
}

export const command = addSessionOptions(new Command('run'))
  .description('recompute a project and write all of its exports')
  .argument('<project>', 'a .blafe file, which is left as it is')
  .requiredOption('--out <dir>', 'the folder to write to')
  .action((project: string, options: SessionOptions & { out: string }) =>
    withSession(options, async (session) => {
      warmUp(session);
      await session.openProject(project);
      await noteStaleDesigns(session);
      await writeEverything(session, options.out);
    }),
  );
