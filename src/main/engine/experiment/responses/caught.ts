import { range } from 'd3-array';
import { membersBy } from '../../indexes';
import { oncePer } from '../../memoize';
import type { Observations } from './observations';

/** What one rule catches. Every rule looks at all the responses, whatever the other rules catch. */
export interface Caught {
  participants: number[];
  items: number[];
  /** Indexes into the responses, including those of the participants and items. */
  trials: number[];
}

export const trialsByParticipant = oncePer(({ participant, participantCount }: Observations) =>
  membersBy(participant, participantCount),
);

export function participantsWhere(
  observations: Observations,
  fails: (trials: number[], participant: number) => boolean,
): Caught {
  const trialsOf = trialsByParticipant(observations);
  const participants = range(trialsOf.length).filter((who) => trialsOf[who].length > 0 && fails(trialsOf[who], who));
  return { participants, items: [], trials: participants.flatMap((who) => trialsOf[who]) };
}
