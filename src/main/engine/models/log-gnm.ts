import { gnm } from './gnm';
import { trainGnm } from './lexical/train-gnm';
import { defineModel } from './model';

export const logGnm = defineModel({
  ...gnm,
  id: 'log_gnm',
  label: 'Log GNM',
  help: 'The log of the Generalized Neighborhood Model’s support, which spreads out the words that have little.',
  definition: (parameters) => `the log of ${gnm.definition?.(parameters)}`,
  train: (lexicon, parameters) => trainGnm(lexicon, parameters, (log) => log),
});
