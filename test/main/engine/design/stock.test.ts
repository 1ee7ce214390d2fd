import { describe, expect, test } from 'vitest';
import { spacedSample } from '../../../../src/main/engine/collections';
import { Scores } from '../../../../src/main/engine/design/scores';
import { passingScreen } from '../../../../src/main/engine/design/space/source';
import { bestSpelling } from '../../../../src/main/engine/design/spelling/spellings';
import { loadLexicon } from '../../../../src/main/files/lexicon';
import { stockOf } from '../../../../src/main/files/stock';
import { descriptionSchema } from '../../../../src/shared/design/description';
import { ignoreProgress } from '../../../../src/shared/progress';
import { languageSection } from '../../../../src/shared/project/language';
import { modelsSection } from '../../../../src/shared/project/models';

const english = loadLexicon(languageSection.parse({}));
const stock = stockOf(english);
const spaceFor = (description) => stock.spaceFor(descriptionSchema.parse(description));

describe('the stock of ready-made words', () => {
  // If this fails, run "npm run build:stock".
  test.each([1, 2, 3])('says of words of %i syllables what the engine says today', (syllables) => {
    const description = descriptionSchema.parse({ shape: { syllables } });
    const stocked = spacedSample(stock.spaceFor(description).candidates, 60);
    const fresh = stocked.map((word) => ({ ...word, vetted: undefined }));
    const [kept, live] = [stock, undefined].map(
      (from) => new Scores(english, modelsSection.parse({}), ignoreProgress, from),
    );
    expect(passingScreen(english, fresh, description)).toHaveLength(60);
    expect(fresh.map((word) => bestSpelling(english, word, description) ?? null)).toEqual(
      stocked.map(({ vetted }) => vetted),
    );
    for (const word of fresh) expect(stock.oddnessOf(word)).toBeCloseTo(live.oddness(word), 9);
    for (const score of ['log_gnm', 'gnm']) {
      const values = live.of(score, fresh);
      kept.of(score, stocked).forEach((value, place) => expect(value).toBeCloseTo(values[place], 4));
    }
  });

  test('serves only the default shapes, screening and lexicon', () => {
    expect(spaceFor({ shape: { stress: '10' }, screen: { banned: ['narvel'] } })).toBeDefined();
    const others = [
      { shape: { stress: '01' } },
      { shape: { syllables: 4 } },
      { shape: { length: 4 } },
      { shape: { ban: [{ sounds: ['s'] }] } },
      { screen: { taboo: false } },
      { candidates: ['blick'] },
      { twins: ['dog'] },
      { factors: [{ name: 'onset', onsets: ['bl', 'bn'] }] },
    ];
    expect(others.filter(spaceFor)).toEqual([]);
    const filtered = loadLexicon(languageSection.parse({ filters: { noInflections: true } }));
    expect(stockOf(filtered).spaceFor(descriptionSchema.parse({}))).toBeUndefined();
  });

  test('gives up a word that is banned', () => {
    const word = spaceFor({}).candidates.find(({ vetted }) => vetted?.readsBack);
    const description = descriptionSchema.parse({ screen: { banned: [word.vetted.text] } });
    expect(passingScreen(english, [word], description)).toEqual([]);
  });
});
