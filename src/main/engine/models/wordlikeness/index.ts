import { z } from 'zod';
import { albrightHayes2003, developmentData } from '../../references/data';
import { albright2007Onsets } from '../../references/phonotactic';
import { defineModel } from '../model';
import { domainParameter } from '../training';
import { trainMeasurer, wordlikenessScorer } from './scorer';

export const wordlikeness = defineModel({
  id: 'wordlikeness',
  label: 'Wordlikeness',
  family: 'phonotactic',
  help:
    'A predictor of ratings from 0 to 1, where a typical real word scores 0.4 to 0.5. It is Blafe’s own model, joins ' +
    'phonotactics with closeness to real words, and was developed on English, Turkish, Spanish and German ratings. ' +
    'It is strong where some words break a constraint; where all are legal or they differ in length, a plain model ' +
    'may do as well.',
  definition: ({ lexical }) =>
    `Blafe’s own model, not a published one. It predicts ratings from phonotactic probability${lexical ? ' and closeness to real words' : ''}, ` +
    'and its form and weights were developed on ten sets of ratings, which it may therefore fit better than new ones: ' +
    'seven of English (Albright, 2007b; Albright & Hayes, 2003; Daland et al., 2011; Hayes & White, 2013; Pizzo, 2015; Scholes, 1966; ' +
    'and the Wordlikeness Project of Durvasula, Kahng and Gorman), and one each of Turkish, Spanish and German.',
  references: [albright2007Onsets, albrightHayes2003, ...developmentData],
  parameters: z.object({
    domain: domainParameter,
    lexical: z.boolean().default(true).meta({
      title: 'Closeness to real words',
      description: 'Without it the score is phonotactic alone, and can be set against a lexical one.',
    }),
  }),
  isPartlyLexical: ({ lexical }) => lexical,
  train: (lexicon, { domain, lexical }, progress) =>
    wordlikenessScorer(trainMeasurer(lexicon, domain, lexical, progress)),
});
