import { sum } from 'd3-array';
import type { AttachedRecordings } from '../../../shared/api/stimuli';
import { designById, designsOfProject } from '../../../shared/design/lookup';
import { presentedOf, type Stimulus } from '../../../shared/design/stimuli';
import { InputError } from '../../../shared/errors';
import { quoted } from '../../../shared/format';
import type { Sections } from '../../../shared/project';
import { type Recording, recordingsOf } from '../../../shared/project/recordings';
import { assignPieces } from '../../../shared/sound/pieces';
import type { Prepared } from '../../engine/sound/preparing';
import { inCarrier, matchRecordings, scriptOf, soundFileName } from '../../engine/stimuli/recordings';
import { inTask } from '../../engine/stimuli/trial';
import { textGridOf } from '../../files/sound/long-recording';
import type { Context, Handlers } from '../context';

const MAX_RECORDED_MEGABYTES = 200;

const scriptIn = (sections: Sections<'designs' | 'responses'>, designId: string): Stimulus[] =>
  scriptOf(inTask(designById(sections, designId), sections.responses));

/** Takes some items' recordings from one design. One that another design plays stays for that design. */
function recordingsWithout(
  sections: Sections<'experiments' | 'recordings'>,
  designId: string,
  items: { id: string }[],
): Recording[] {
  const dropped = new Set(items.map(({ id }) => id));
  const { recordings } = sections;
  const others = designsOfProject(sections).filter(({ id }) => id !== designId);
  const played = new Set(others.flatMap((other) => recordingsOf(recordings, other)));
  return recordings.list.flatMap((recording) => {
    if (!dropped.has(recording.id)) return recording;
    return played.has(recording) ? { ...recording, notFor: [...new Set([...recording.notFor, designId])] } : [];
  });
}

function attach(
  context: Context<'experiments' | 'recordings'>,
  designId: string,
  sounds: [Stimulus, Prepared][],
): Omit<AttachedRecordings, 'leftOut'> {
  const added = sounds.map(([item, { wav, durationMs }]) => ({
    id: item.id,
    fileName: soundFileName(item),
    base64: Buffer.from(wav).toString('base64'),
    durationMs,
    notFor: [],
  }));
  const list = [...recordingsWithout(context.sections, designId, added), ...added];
  if (sum(list, ({ base64 }) => 0.75 * base64.length) > MAX_RECORDED_MEGABYTES * 2 ** 20) {
    throw new InputError(
      `A project holds up to ${MAX_RECORDED_MEGABYTES} MB of recordings. Remove some, or save them at a lower sampling rate.`,
    );
  }
  if (added.length > 0) context.edit('Attach recordings', { recordings: { list } });
  return {
    attached: added.length,
    warnings: sounds.flatMap(([{ spelling }, { flags }]) => flags.map((flag) => `${quoted(spelling)} ${flag}.`)),
  };
}

export const recordingHandlers = {
  prompts({ designId }, { sections }) {
    const design = designById(sections, designId);
    const recorded = new Set(recordingsOf(sections.recordings, design).map(({ id }) => id));
    return scriptIn(sections, designId).map(({ id, spelling, ipa }) => ({
      id,
      spelling,
      ipa,
      sentence: inCarrier(design.delivery.carrier, spelling),
      isRecorded: recorded.has(id),
    }));
  },

  async attachRecordings({ designId, files }, context) {
    const { matched, leftOut } = matchRecordings(scriptIn(context.sections, designId), files);
    const results = await context.run('stimuli.prepareFiles', { files: matched.map(([, file]) => file) });
    const sounds = results.flatMap((result, place): [Stimulus, Prepared][] =>
      typeof result === 'string' ? [] : [[matched[place][0], result]],
    );
    const refused = results.filter((result) => typeof result === 'string');
    return { ...attach(context, designId, sounds), leftOut: [...refused, ...leftOut] };
  },

  findCuts: ({ designId, ...input }, context) =>
    context.run('stimuli.findCuts', { ...input, script: scriptIn(context.sections, designId) }),

  async attachCuts({ designId, file, pieces }, context) {
    const spans = pieces.filter(({ isDropped }) => !isDropped);
    const { items, problem } = assignPieces(spans, scriptIn(context.sections, designId));
    if (problem) throw new InputError(`${problem} Drop, split or join pieces until they fit.`, { file: file.name });
    const prepared = await context.run('stimuli.prepareSpans', { file, spans });
    const sounds = items.flatMap((item, place): [Stimulus, Prepared][] => (item ? [[item, prepared[place]]] : []));
    return { ...attach(context, designId, sounds), leftOut: [] };
  },

  textGrid: ({ designId, name, pieces, seconds }, { sections }) => ({
    name: name.replace(/(\.\w+)?$/, '.TextGrid'),
    bytes: Buffer.from(textGridOf(pieces, scriptIn(sections, designId), seconds)),
  }),

  removeRecordings({ designId }, context) {
    const list = recordingsWithout(context.sections, designId, presentedOf(designById(context.sections, designId)));
    context.edit('Remove recordings', { recordings: { list } });
  },

  recorded: ({ designId }, { sections }) =>
    recordingsOf(sections.recordings, designById(sections, designId)).map(({ id }) => id),

  recording({ designId, id }, { sections }) {
    const recording = recordingsOf(sections.recordings, designById(sections, designId)).find(
      (candidate) => candidate.id === id,
    );
    if (!recording) throw new InputError('This item has no recording. Attach one in the Design wizard’s last step.');
    return { name: recording.fileName, bytes: Buffer.from(recording.base64, 'base64') };
  },
} satisfies Partial<Handlers<'stimuli'>>;
