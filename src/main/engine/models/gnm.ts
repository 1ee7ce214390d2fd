import { baileyHahn2001, frischPierrehumbertBroe2004 } from '../references/lexical';
import { albright2007Acceptability } from '../references/phonotactic';
import { gnmParameters, trainGnm } from './lexical/train-gnm';
import { defineModel } from './model';

export const gnm = defineModel({
  id: 'gnm',
  label: 'GNM',
  family: 'lexical',
  help: 'The support of all real words under the Generalized Neighborhood Model, where each lends more the more alike it sounds.',
  definition: ({ indel, decay }) =>
    `an item’s summed similarity to all real words under the Generalized Neighborhood Model (Bailey & Hahn, 2001; Frisch et al., 2004), with an insertion cost of ${indel} and a decay of ${decay}.`,
  references: [baileyHahn2001, frischPierrehumbertBroe2004, albright2007Acceptability],
  parameters: gnmParameters,
  train: (lexicon, parameters) => trainGnm(lexicon, parameters, Math.exp),
});
