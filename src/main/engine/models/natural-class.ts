import { least, sum } from 'd3-array';
import { z } from 'zod';
import type { Explanation } from '../../../shared/explanation';
import { oncePer } from '../memoize';
import { describeClass, naturalClasses } from '../phonology/natural-classes';
import type { Alphabet, Segment } from '../phonology/types';
import { spacedIpa } from '../phonology/write-word';
import { albright2007Acceptability, albright2009 } from '../references/phonotactic';
import { type ClassPair, classPairFinder, EDGE } from './class-pairs';
import { contributionColumn } from './columns';
import { defineModel } from './model';
import { ngramCounts } from './ngram-counts';
import { domainParameter, trainingSet, weightingParameter } from './training';

export const naturalClass = defineModel({
  id: 'natural_class',
  label: 'Natural-class log probability',
  family: 'phonotactic',
  help: 'The log probability of each pair of segments as an instance of the natural classes that support it best.',
  references: [albright2007Acceptability, albright2009],
  parameters: z.object({
    domain: domainParameter,
    weighting: weightingParameter,
    instantiation: z.enum(['equal', 'weighted']).default('equal').meta({
      title: 'Instantiation',
      description: 'Take the members of a class to be equally likely, or weighted by how often they occur.',
    }),
    minimalGeneralization: z.boolean().default(false).meta({
      title: 'Minimal generalization',
      description: 'Use only the class pairs that are reached by generalizing minimally over attested pairs.',
    }),
  }),
  train(lexicon, { domain, weighting, instantiation, minimalGeneralization }, progress) {
    const { alphabet } = lexicon;
    const training = trainingSet(lexicon, domain);
    const bigrams = ngramCounts(alphabet.size, 2, training, weighting).dense();
    const options = { weighted: instantiation === 'weighted', minimal: minimalGeneralization };
    const bestPair = classPairFinder(alphabet, bigrams, options, progress);

    function parse(segments: readonly Segment[]): ClassPair[] {
      const pairs: ClassPair[] = [];
      for (let i = 0; i <= segments.length; i++) {
        pairs.push(bestPair(i > 0 ? segments[i - 1] : EDGE, i < segments.length ? segments[i] : EDGE));
      }
      return pairs;
    }

    return {
      score: (word) => sum(parse(training.partOf(word).segments), (pair) => pair.logProbability),
      explain(word) {
        const { segments } = training.partOf(word);
        return explainPairs(alphabet, segments, parse(segments));
      },
    };
  },
});

const descriptionsIn = oncePer((_alphabet: Alphabet): string[] => []);

function explainPairs(alphabet: Alphabet, segments: readonly Segment[], pairs: ClassPair[]): Explanation {
  const classes = naturalClasses(alphabet);
  const featuresOf = (index: number): string =>
    classes[index] ? (descriptionsIn(alphabet)[index] ??= describeClass(alphabet, classes[index])) : '#';
  const membersOf = (index: number): string =>
    classes[index] ? `{${spacedIpa(alphabet, classes[index].members)}}` : '#';
  const padded = ['#', ...segments.map((segment) => alphabet.ipaOf(segment)), '#'];
  const rows = pairs.map(({ left, right, count, logProbability }, i): [string, string, string, number, number] => [
    `${padded[i]} ${padded[i + 1]}`,
    `${featuresOf(left)} ${featuresOf(right)}`,
    `${membersOf(left)} ${membersOf(right)}`,
    count,
    logProbability,
  ]);
  const [weakest, , support] = least(rows, (row) => row[4])!;
  return {
    summary: `The weakest pair is /${weakest}/, whose best support is ${support}.`,
    tables: [
      {
        id: 'class-pairs',
        title: 'Winning natural classes',
        columns: [
          { key: 'pair', label: 'Pair', format: 'ipa' },
          { key: 'features', label: 'Features' },
          { key: 'members', label: 'Members', format: 'ipa' },
          { key: 'count', label: 'Count', format: 'integer', help: 'How often the two classes occur in a row.' },
          contributionColumn,
        ],
        rows,
      },
    ],
  };
}
