import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Explanation } from '../../../../shared/explanation';
import { formatPercent } from '../../../../shared/format';
import { ignoreProgress, type Progress } from '../../../../shared/progress';
import { cached, oncePer } from '../../memoize';
import type { Lexicon, Word } from '../../phonology/types';
import type { Scorer } from '../model';
import { domainParameter, trainingSet } from '../training';
import { analogOf, countedForms } from './analogs';
import { distancesFrom, lowest, similarityCosts } from './distances';
import { type Gnm, logSupport, logTotal, logWeightsOf, toPenalties } from './gnm-support';

const ANALOGS_SHOWN = 10;

function coefficient(title: string, value: number, description: string): z.ZodDefault<z.ZodNumber> {
  return z.number().min(-1e6).max(1e6).default(value).meta({ title, description });
}

export const gnmParameters = z.object({
  domain: domainParameter,
  indel: z.number().min(0.01).max(100).default(0.7).meta({
    title: 'Insertion or deletion',
    description: 'The cost of inserting or deleting a segment; a substitution costs 1 − similarity.',
  }),
  decay: z.number().min(0.01).max(1000).default(5.75).meta({
    title: 'Decay',
    description: 'How fast a real word’s support falls with its distance.',
  }),
  a: coefficient('Frequency weight A', 0, 'A real word weighs A·x² + B·x + C, where x is log(frequency + 2).'),
  b: coefficient('Frequency weight B', 0, 'With B = 1 and C = 0, a real word weighs log(frequency + 2).'),
  c: coefficient('Frequency weight C', 1, 'With C alone, every real word weighs the same.'),
});

type GnmParameters = z.output<typeof gnmParameters>;

interface BulkScorer {
  scoreAll: (words: readonly Word[], progress: Progress) => Float64Array;
  explain: (word: Word) => Explanation;
}

function explain(gnm: Gnm, word: Word): Explanation {
  const { set, costs } = gnm;
  const penalties = toPenalties(gnm, distancesFrom(set, costs, word));
  const total = logTotal(penalties);
  const analogs = lowest(penalties, ANALOGS_SHOWN).map((form) =>
    analogOf(costs, set.partOf(word), set.forms[form], Math.exp(-penalties[form] - total)),
  );
  if (analogs.length === 0) return { summary: 'The lexicon has no other word to lend it support.', analogs };
  const share = analogs.reduce((sum, analog) => sum + analog.share, 0);
  const summary =
    `Of ${countedForms(set, set.forms.length)}, ` +
    `the ${analogs.length} shown give ${formatPercent(share, 0)} of its support, ` +
    `and “${analogs[0].spelling}” alone gives ${formatPercent(analogs[0].share, 0)}.`;
  return { summary, analogs };
}

/** The scorer of the log. It remembers each list, since the sum, its log and wordlikeness are asked for together. */
function trainLog(lexicon: Lexicon, { domain, indel, decay, a, b, c }: GnmParameters): BulkScorer {
  const set = trainingSet(lexicon, domain);
  const gnm = { set, costs: similarityCosts(lexicon.alphabet, indel), decay, logWeights: logWeightsOf(set, a, b, c) };
  const logScores = logSupport(gnm);
  const byFirstWord = new WeakMap<Word, { words: readonly Word[]; scores: Float64Array }>();
  let explained: { word: Word; explanation: Explanation } | undefined;
  return {
    scoreAll(words, progress) {
      const known = byFirstWord.get(words[0]);
      if (known?.words.length === words.length && words.every((word, i) => word === known.words[i]))
        return known.scores;
      const scores = logScores(words, progress);
      if (words.length > 0) byFirstWord.set(words[0], { words: [...words], scores });
      return scores;
    },
    explain(word) {
      if (explained?.word !== word) explained = { word, explanation: explain(gnm, word) };
      return explained.explanation;
    },
  };
}

const trained = oncePer((_lexicon: Lexicon) => new LRUCache<string, BulkScorer>({ max: 16 }));

/** The Generalized Neighborhood Model: log Σ weight · exp(−decay · distance) over the real words, put on `scale`. */
export function trainGnm(lexicon: Lexicon, parameters: GnmParameters, scale: (log: number) => number): Scorer {
  // Without the options of `projected.ts`, which have chosen the lexicon and which wordlikeness does not give.
  const key = JSON.stringify(gnmParameters.parse(parameters));
  const log = cached(trained(lexicon), key, () => trainLog(lexicon, parameters));
  const scoreAll: BulkScorer['scoreAll'] = (words, progress) => log.scoreAll(words, progress).map(scale);
  return { score: (word) => scoreAll([word], ignoreProgress)[0], scoreAll, explain: log.explain };
}
