import type { Example } from './example';
import { onSevenPoints, resultsOf, seededNoise, shippedItems, zScores } from './simulate';

const simulation =
  'Each rating was drawn (seed 1) as 4 + 0.4 × the standardized log GNM, plus a harmony effect of 1.6 points for native speakers and 0.5 for learners, with normal noise for participants (SD 0.5), their harmony effects (0.3), items (0.3) and trials (1), and was rounded to the scale.';

export const turkishHarmony: Example = {
  id: 'turkish-harmony',
  title: 'Turkish harmony (simulated)',
  description: 'Do learners notice vowel harmony as native speakers do? Simulated ratings, compared under Groups.',
  screen: 'analysis',
  async build(call) {
    const [items, noise] = [await shippedItems('turkish-harmony.csv'), seededNoise(1)];
    const appeal = zScores(items, 'log_gnm').map((similarity) => 4 + 0.4 * similarity + noise(0.3));
    const files = resultsOf(32, (participant) => {
      const group = participant < 16 ? 'native' : 'learner';
      const [leniency, harmony] = [noise(0.5), (group === 'native' ? 1.6 : 0.5) + noise(0.3)];
      return items.map(({ word, ipa, vowels }, item) => {
        const rating = appeal[item] + leniency + harmony * (vowels === 'harmonic' ? 0.5 : -0.5) + noise(1);
        return { group, word, ipa, vowels, rating: onSevenPoints(rating) };
      });
    });
    await call('lexicon.choose', { code: 'tr' });
    await call('ratings.importFiles', { files, simulation, choices: { group: 'group' } });
    const variant = { name: 'Vowel bigram', model: 'bigram', parameters: { tier: 'V' } };
    await call('analysis.choose', { phonotactic: await call('score.saveVariant', { variant }), factors: ['vowels'] });
  },
};
