import { least } from 'd3-array';
import { z } from 'zod';
import type { Explanation } from '../../../shared/explanation';
import { formatPercent } from '../../../shared/format';
import type { Lexicon, Word } from '../phonology/types';
import { contributionColumn } from './columns';
import type { Scorer } from './model';
import { ngramCounts } from './ngram-counts';
import { domainParameter, trainingSet, weightingParameter } from './training';

export const ngramParameters = z.object({
  domain: domainParameter,
  weighting: weightingParameter,
  smoothing: z.number().min(1e-9).max(1000).default(1).meta({
    title: 'Smoothing',
    description: 'The count added to every sequence, so that an unseen one is not impossible.',
  }),
});

/** Trains an add-k model whose score is the sum of a word's log probabilities, or the mean of its probabilities. */
export function trainNgram(
  lexicon: Lexicon,
  order: 2 | 3,
  combination: 'log sum' | 'mean',
  { domain, weighting, smoothing }: z.output<typeof ngramParameters>,
): Scorer {
  const { alphabet } = lexicon;
  const training = trainingSet(lexicon, domain);
  const counts = ngramCounts(alphabet.size, order, training, weighting);
  const probabilityOf = (count: number, contextCount: number): number =>
    (count + smoothing) / (contextCount + smoothing * (alphabet.size + 1));
  const termOf = (probability: number, segments: number): number =>
    combination === 'mean' ? probability / (segments + 1) : Math.log(probability);

  function score(word: Word): number {
    const { segments } = training.partOf(word);
    let total = 0;
    counts.walk(segments, (count, context) => (total += termOf(probabilityOf(count, context), segments.length)));
    return total;
  }

  function explain(word: Word): Explanation {
    const { segments } = training.partOf(word);
    const padded = [...Array<string>(order - 1).fill('#'), ...segments.map((s) => alphabet.ipaOf(s)), '#'];
    const rows: [string, number, number, number, number][] = [];
    counts.walk(segments, (count, context) => {
      const probability = probabilityOf(count, context);
      const sequence = padded.slice(rows.length, rows.length + order).join(' ');
      rows.push([sequence, count, context, probability, termOf(probability, segments.length)]);
    });
    const [weakest, , , lowest] = least(rows, (row) => row[3])!;
    return {
      summary: `The least likely step is /${weakest}/, with a probability of ${formatPercent(lowest, 3)}.`,
      tables: [
        {
          id: 'ngrams',
          title: order === 2 ? 'Bigrams' : 'Trigrams',
          columns: [
            { key: 'sequence', label: 'Sequence', format: 'ipa' },
            { key: 'count', label: 'Count', format: 'integer' },
            { key: 'context_count', label: 'Out of', format: 'integer', help: 'The count of its context.' },
            { key: 'probability', label: 'Probability', format: 'number', help: 'Of its last symbol, smoothed.' },
            contributionColumn,
          ],
          rows,
          note: `# is the edge of the ${training.domain}.`,
        },
      ],
    };
  }

  return { score, explain };
}
