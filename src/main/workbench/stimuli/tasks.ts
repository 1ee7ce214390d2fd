import type { Sections } from '../../../shared/project';
import type { Design } from '../../../shared/project/designs';
import { recordingScript, scriptOf } from '../../engine/stimuli/recordings';
import type { DesignInTask } from '../../engine/stimuli/trial';
import { deliveryProvenance, exportForPlatform } from '../../files/export/platforms';
import { exportTables } from '../../files/export/tables';
import { soundTasks } from './sound-tasks';

export const tasks = {
  ...soundTasks,

  export: ({ platform, design, recordings }: { platform: string; design: DesignInTask } & Sections<'recordings'>) =>
    exportForPlatform(platform, design, recordings.list),

  recordingScript: ({ design, format }: { design: Design; format: 'docx' | 'xlsx' }) =>
    exportTables([recordingScript(scriptOf(design), design.delivery.carrier)], format, deliveryProvenance(design)),
};
