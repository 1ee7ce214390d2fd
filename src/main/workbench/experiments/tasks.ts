import type { Sections } from '../../../shared/project';
import type { Pool } from '../../../shared/project/experiment';
import { compareExperiments, type NamedProfile } from '../../engine/experiment/across/comparison';
import { pooledResponses } from '../../engine/experiment/across/pool';
import type { Source } from '../../engine/experiment/across/pooled-items';
import { loadLexicon } from '../../files/lexicon';

export const tasks = {
  compared: ({ profiles }: { profiles: NamedProfile[] }) => compareExperiments(profiles),

  pooled: (input: Sections<'language'> & { sources: Source[]; sharedCodes: Pool['sharedCodes'] }) =>
    pooledResponses(input.sources, input.sharedCodes, loadLexicon(input.language)),
};
