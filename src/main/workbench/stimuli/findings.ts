import { detailsOf, type Findings, noFindings, paragraphOf } from '../../../shared/findings';
import { counted, quoted } from '../../../shared/format';
import { READY_MADE } from '../../../shared/participant';
import type { Sections } from '../../../shared/project';
import type { Design } from '../../../shared/project/designs';
import { recordingsOf } from '../../../shared/project/recordings';
import { preparationInBrief, preparationMethods } from '../../engine/sound/preparing';
import { trialsTable } from '../../engine/stimuli/list-tables';
import { procedureMethods } from '../../engine/stimuli/methods';
import { scheduleOrProblem } from '../../engine/stimuli/schedule';
import { inTask } from '../../engine/stimuli/trial';
import { platforms } from '../../files/export/platforms';
import type { Context } from '../context';

/** A design that was never exported or divided may have been run in any way, so nothing is said of it. */
const wasPrepared = ({ exportedFor, delivery }: Design): boolean =>
  exportedFor !== '' || delivery.listMethod === 'latin' || delivery.lists > 1;

type Read = 'designs' | 'responses' | 'recordings';

function recordingFindings({ designs, responses, recordings }: Sections<Read>): Findings[] {
  const heard = designs.list.filter((design) => inTask(design, responses).delivery.presentation !== 'text');
  const played = [...new Set(heard.flatMap((design) => recordingsOf(recordings, design)))];
  const untouched = played.filter(({ durationMs }) => durationMs === undefined).length;
  if (untouched === played.length) return [];
  const exception =
    untouched > 0 && `This does not hold for ${counted(untouched, 'recording')}, which Blafe left unchanged.`;
  return [
    { ...noFindings, methods: paragraphOf(preparationInBrief, exception) },
    detailsOf({ methods: [preparationMethods] }),
  ];
}

export function findings({ sections }: Context<Read>): Promise<Findings[]> {
  const { designs, responses } = sections;
  // Results show where the experiment ran. Until there are any, the last export is the best sign.
  const isReadyMade = ({ exportedFor }: Design): boolean =>
    responses.imports.length > 0
      ? responses.imports.every(({ platform }) => platform === READY_MADE)
      : platforms.some(({ id, standalone }) => standalone && id === exportedFor);
  const described = designs.list.filter(wasPrepared).flatMap((stored) => {
    const design = inTask(stored, responses);
    const schedule = scheduleOrProblem(design);
    if (typeof schedule === 'string') return [];
    return { name: design.name, schedule, ...procedureMethods(schedule, design.delivery, isReadyMade(design)) };
  });
  const procedure = {
    ...noFindings,
    data: described
      .filter(({ schedule }) => schedule.orders.length > 1)
      .map(({ name, schedule }, index) => ({
        ...trialsTable(schedule),
        id: `lists-${index + 1}`,
        title: `Lists of ${name}`,
      })),
    methods: described.map(({ name, text }) =>
      described.length > 1 ? `Procedure for ${quoted(name)}. ${text}` : text,
    ),
    references: described.flatMap(({ references }) => references),
  };
  return Promise.resolve([...recordingFindings(sections), procedure]);
}
