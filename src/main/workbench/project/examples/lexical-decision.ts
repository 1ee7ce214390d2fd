import type { Example } from './example';
import { resultsOf, seededNoise, shippedItems, zScores } from './simulate';

const simulation =
  'Each log time was drawn (seed 2) around 600 ms for words and 700 ms for nonwords. One SD of log GNM made a nonword 4% slower and a word 2% faster, with normal noise for participants (SD 0.12), items (0.03) and trials (0.18). One answer in twenty, at random, was wrong.';

/** A standard normal draw exceeds this one time in twenty. */
const ERROR_CUTOFF = 1.645;

export const lexicalDecision: Example = {
  id: 'lexical-decision',
  title: 'Lexical decision (simulated)',
  description: 'Are nonwords that resemble many real words harder to reject? Simulated response times.',
  screen: 'analysis',
  async build(call) {
    const [items, noise] = [await shippedItems('english-twins.csv'), seededNoise(2)];
    const logTimes = zScores(items, 'log_gnm').map(
      (similarity, item) =>
        (items[item].lexicality === 'word' ? Math.log(600) - 0.02 * similarity : Math.log(700) + 0.04 * similarity) +
        noise(0.03),
    );
    const files = resultsOf(30, () => {
      const slowness = noise(0.12);
      return items.map(({ word, ipa, lexicality }, item) => {
        const rt = Math.round(Math.exp(logTimes[item] + slowness + noise(0.18)));
        return { word, ipa, lexicality, correct: Number(noise(1) < ERROR_CUTOFF), rt };
      });
    });
    await call('ratings.importFiles', { files, simulation, choices: { task: 'decision' } });
    await call('analysis.choose', { subset: { column: 'lexicality', value: 'nonword' } });
  },
};
