import { albrightHayes } from './albright-hayes';
import { lexicalDecision } from './lexical-decision';
import { onsetClusters } from './onset-clusters';
import { ownScore } from './own-score';
import { turkishHarmony } from './turkish-harmony';

export const examples = [albrightHayes, onsetClusters, turkishHarmony, lexicalDecision, ownScore];
