import type { Reference } from '../../../shared/findings';

export const albrightHayes2003: Reference = {
  key: 'albright2003rules',
  type: 'article',
  authors: ['Albright, Adam', 'Hayes, Bruce'],
  year: 2003,
  title: 'Rules vs. analogy in English past tenses: A computational/experimental study',
  venue: 'Cognition',
  volume: '90',
  issue: '2',
  pages: '119–161',
  doi: '10.1016/S0010-0277(03)00146-X',
};

/** Further English ratings on which `wordlikeness` was developed. */
export const developmentData: Reference[] = [
  {
    key: 'daland2011',
    type: 'article',
    authors: ['Daland, Robert', 'Hayes, Bruce', 'White, James', 'Garellek, Marc', 'Davis, Andrea', 'Norrmann, Ingrid'],
    year: 2011,
    title: 'Explaining sonority projection effects',
    venue: 'Phonology',
    volume: '28',
    pages: '197–234',
  },
  {
    key: 'hayes2013',
    type: 'article',
    authors: ['Hayes, Bruce', 'White, James'],
    year: 2013,
    title: 'Phonological naturalness and phonotactic learning',
    venue: 'Linguistic Inquiry',
    volume: '44',
    pages: '45–75',
  },
  {
    key: 'pizzo2015',
    type: 'misc',
    authors: ['Pizzo, Presley'],
    year: 2015,
    title: 'Dissertation and its data',
    venue: 'GitHub repository presleyp/dissertation',
  },
  {
    key: 'scholes1966',
    type: 'book',
    authors: ['Scholes, Robert J.'],
    year: 1966,
    title: 'Phonotactic grammaticality',
    venue: 'Mouton',
  },
];

export const brysbaertNew2009: Reference = {
  key: 'brysbaert2009',
  type: 'article',
  authors: ['Brysbaert, Marc', 'New, Boris'],
  year: 2009,
  title:
    'Moving beyond Kučera and Francis: A critical evaluation of current word frequency norms and the introduction ' +
    'of a new and improved word frequency measure for American English',
  venue: 'Behavior Research Methods',
  volume: '41',
  issue: '4',
  pages: '977–990',
  doi: '10.3758/BRM.41.4.977',
};

export const cmuDictionary: Reference = {
  key: 'cmudict',
  type: 'misc',
  authors: ['Carnegie Mellon University'],
  year: 2014,
  title: 'The CMU Pronouncing Dictionary',
};
