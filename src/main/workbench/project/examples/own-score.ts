import { range, shuffler } from 'd3-array';
import { seededRandom } from '../../../engine/random';
import type { Example } from './example';
import { fileOf, onSevenPoints, resultsOf, seededNoise, shippedItems, zScores } from './simulate';

const simulation =
  'A word’s appeal was drawn (seed 3) as 0.3 × its standardized log GNM − 0.6 × its standardized surprisal, with normal noise (SD 0.35). A rating was 4 + the appeal, with noise for participants (0.5) and trials (1), rounded to the scale. A choice went to the word with more appeal, after noise (1.2) was added to the difference. Surprisal stands in for a model of one’s own; it is the onset–rhyme score in bits, with its sign reversed.';

export const ownScore: Example = {
  id: 'own-score',
  title: 'Your own model (simulated)',
  description: 'Does a column of your own scores beat the built-in models? Simulated ratings and forced choices.',
  screen: 'compare',
  async build(call) {
    const [items, noise] = [await shippedItems('english-surprisal.csv'), seededNoise(3)];
    const [similarity, surprisal] = [zScores(items, 'log_gnm'), zScores(items, 'surprisal')];
    const appeal = items.map((_, item) => 0.3 * similarity[item] - 0.6 * surprisal[item] + noise(0.35));
    const ratings = resultsOf(24, () => {
      const leniency = noise(0.5);
      return items.map(({ word }, item) => ({ word, rating: onSevenPoints(4 + appeal[item] + leniency + noise(1)) }));
    });
    const shuffle = shuffler(seededRandom(3));
    const choices = resultsOf(40, () => {
      const order = shuffle(range(items.length));
      return range(0, order.length, 2).map((place) => {
        const [left, right] = order.slice(place, place + 2);
        const chosen = appeal[left] - appeal[right] + noise(1.2) > 0 ? left : right;
        return { left: items[left].word, right: items[right].word, chosen: items[chosen].word };
      });
    });
    const file = fileOf(items.map(({ word, ipa, surprisal }) => ({ word, ipa, surprisal })));

    await call('experiments.rename', { name: 'Simulated ratings' });
    const second = await call('experiments.add', { name: 'Simulated choices' });
    for (const [files, task, experiment] of [
      [ratings, 'rating', undefined],
      [choices, 'choice', second],
    ] as const) {
      await call('ratings.importFiles', { files, simulation, choices: { task } }, experiment);
      await call('ratings.importItems', { file }, experiment);
      const column = { column: 'surprisal', family: 'phonotactic', higherIsWorse: true } as const;
      const phonotactic = await call('analysis.saveColumn', column, experiment);
      await call(
        'analysis.choose',
        { phonotactic, compared: [phonotactic, 'log_gnm', 'neighbors', 'bigram'] },
        experiment,
      );
    }
  },
};
