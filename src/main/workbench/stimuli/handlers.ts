import type { DeliveryView } from '../../../shared/api/stimuli';
import { designById, shownDesign, withDesign } from '../../../shared/design/lookup';
import { presentedOf, realWordsOf, stimuliOf } from '../../../shared/design/stimuli';
import type { Sections } from '../../../shared/project';
import { recordingsOf } from '../../../shared/project/recordings';
import { listSummary, trialsTable, unevennessOf } from '../../engine/stimuli/list-tables';
import { hasFrames } from '../../engine/stimuli/lists';
import { possiblePairings } from '../../engine/stimuli/pairs';
import { hasConditions, scheduleOrProblem, testItemsOf } from '../../engine/stimuli/schedule';
import { type DesignInTask, inTask } from '../../engine/stimuli/trial';
import { helpFor, missingSounds, platforms, previewOf } from '../../files/export/platforms';
import type { Handlers } from '../context';
import { exporting } from '../design/exports';
import { recordingHandlers } from './recordings';

const designInTask = (sections: Sections<'models' | 'designs' | 'responses'>, id: string): DesignInTask =>
  inTask(shownDesign(sections, id), sections.responses);

function listsOf(design: DesignInTask): Pick<DeliveryView, 'summary' | 'trials' | 'problem' | 'unevenness'> {
  const schedule = scheduleOrProblem(design);
  if (typeof schedule === 'string') return { problem: schedule };
  return { summary: listSummary(design, schedule), trials: trialsTable(schedule), unevenness: unevennessOf(schedule) };
}

export const handlers: Handlers<'stimuli'> = {
  view({ designId }, { sections }) {
    const design = designInTask(sections, designId);
    const recorded = new Set(recordingsOf(sections.recordings, design).map(({ id }) => id));
    const unrecorded = presentedOf(design).filter(({ id }) => !recorded.has(id));
    const tests = testItemsOf(design);
    const lists = listsOf(design);
    return {
      procedure: design.procedure,
      settings: designById(sections, designId).delivery,
      pairings: possiblePairings(stimuliOf(design)),
      hasFrames: hasFrames(tests),
      hasConditions: hasConditions([...tests, ...realWordsOf(design)]),
      hasRealWords: design.stimuli.realWords.length > 0,
      ...lists,
      recorded: presentedOf(design).length - unrecorded.length,
      unrecorded: unrecorded.map(({ spelling }) => spelling),
      missingSounds: missingSounds(design, recordingsOf(sections.recordings, design)),
      platforms: platforms.map((platform) => ({
        id: platform.id,
        label: platform.label,
        help: helpFor(platform, design, lists.summary?.rows.length ?? 0),
        isReadyMade: !!platform.standalone,
        unable: platform.unable?.[design.procedure],
      })),
    };
  },

  set({ designId, settings }, context) {
    const design = { ...designById(context.sections, designId), delivery: settings };
    context.edit('Change the experiment’s settings', withDesign(context.sections, design));
  },

  export({ designId, platform }, context) {
    const design = designInTask(context.sections, designId);
    const recordings = { list: recordingsOf(context.sections.recordings, design) };
    const making = context.run('stimuli.export', { platform, design, recordings });
    return exporting(context, design, 'lists', making, platform);
  },

  preview({ designId }, { sections }) {
    const design = designInTask(sections, designId);
    return previewOf(design, recordingsOf(sections.recordings, design));
  },

  recordingScript({ designId, format }, context) {
    const design = designInTask(context.sections, designId);
    return exporting(context, design, 'script', context.run('stimuli.recordingScript', { format, design }));
  },

  ...recordingHandlers,
};
