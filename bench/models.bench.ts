import { readFileSync } from 'node:fs';
import { defaultIds } from '../src/main/engine/models/score-names';
import { randomIndex, seededRandom } from '../src/main/engine/random';
import { counted } from '../src/shared/format';
import { type Benchmark, hasShared, onReference, scratchFile, sharedPath, timeBlafe } from './harness';

const WORDS = 100_000;
const CONSONANTS = 'P B T D K G CH JH F V TH S Z SH M N L R W'.split(' ');
const VOWELS = 'IY IH EY EH AE AA OW UW AY'.split(' ');

function nonceWords(count: number): string {
  const random = seededRandom(1);
  const pick = (options: string[]): string => options[randomIndex(random, options.length)];
  const word = (): string =>
    Array.from({ length: 3 + randomIndex(random, 6) }, (_, i) => pick(i % 3 === 1 ? VOWELS : CONSONANTS)).join(' ');
  return Array.from({ length: count }, word).join('\n');
}

/** 800 words of so many syllables. Their ratings are mostly noise, so the folds disagree and many costs are tried. */
function ratedWords(syllables: number): string {
  const random = seededRandom(syllables);
  const pick = (options: string[]): string => options[randomIndex(random, options.length)];
  const syllable = (): string[] => [pick(CONSONANTS), pick(VOWELS), ...(random() < 0.5 ? [pick(CONSONANTS)] : [])];
  const words = new Set<string>();
  while (words.size < 800)
    words.add([...Array.from({ length: syllables }, syllable).flat(), pick(CONSONANTS)].join(' '));
  const rows = [...words].map((word, row) => `w${row},${word},${(6 - word.length / 8 + 2 * random()).toFixed(2)}`);
  return scratchFile('rated.csv', ['word,arpabet,rating', ...rows].join('\n'));
}

/** Turkish with 78 segments: some vowels are made long or nasal, and some consonants long, palatalized or rounded. */
function largeInventory(): string {
  const random = seededRandom(1);
  const [, ...words] = readFileSync(sharedPath('data/public/turkish-lexicon.tsv'), 'utf8').trim().split('\n');
  const marks = {
    ː: 'a e i o u y ø ɯ p t k b d g m n s z f ʃ',
    '\u0303': 'a e i o u',
    ʲ: 'p t k b d g m n s z f v ɾ',
    ʷ: 'p t k b d g s ʃ h',
  };
  const marked = (segment: string): string => {
    const [mark, segments] = Object.entries(marks)[randomIndex(random, 4)];
    return random() < 0.4 && segments.split(' ').includes(segment) ? segment + mark : segment;
  };
  const rows = Array.from({ length: 20_000 }, (_, i) => words[i % words.length].split(' ').map(marked).join(' '));
  return scratchFile('large-inventory.tsv', ['transcription', ...rows].join('\n'));
}

export const benchmark: Benchmark = (report) => {
  const [one, many] = [scratchFile('one-word.txt', 'B L IH K'), scratchFile('nonce-words.txt', nonceWords(WORDS))];

  /** The baseline reads the same words and lexicon and only counts segments, so the ratio shows the models' part. */
  function measure(what: string, words: string, models: string, options: string[], target?: string): void {
    const run = (ids: string): ReturnType<typeof timeBlafe> =>
      timeBlafe(['score', words, '--models', ids, '--no-cache', ...options]);
    const { seconds, megabytes } = run(models);
    const note = [`${Math.round(megabytes)} MB`, target && `target: ${target}`].filter(Boolean).join('; ');
    report({ what, seconds, baseline: { name: 'length alone', seconds: run('length').seconds }, note });
  }

  const counting = 'bigram,trigram,mean_bigram,mean_trigram,positional_phone,positional_biphone';
  measure('n-gram and positional models, 100,000 words', many, counting, [], 'under 2 s and 300 MB');
  measure('the same, 1,000,000 words', scratchFile('million.txt', nonceWords(10 * WORDS)), counting, []);
  for (const id of ['natural_class', 'onset_rhyme', 'maxent', 'wordlikeness']) {
    measure(`${id}, 100,000 words`, many, id, []);
  }
  measure('the default models with percentiles, 100,000 words', many, defaultIds.join(), ['--percentiles']);
  for (const syllables of [1, 2, 3]) {
    const ratings = ratedWords(syllables);
    report({
      what: `blafe analyze --fit-gnm, 800 items of ${counted(syllables, 'syllable')}`,
      seconds: timeBlafe(['analyze', ratings, '--fit-gnm']).seconds,
      baseline: { name: 'without the fit', seconds: timeBlafe(['analyze', ratings]).seconds },
      note: 'target: 5 s',
    });
    const { seconds } = timeBlafe(['analyze', ratings, '--out', scratchFile('paper')]);
    report({ what: 'the same items with --out, and without the fit', seconds, note: 'target: 4 s' });
  }
  if (!hasShared) return;
  const onsets = ['--lexicon', sharedPath('data/public/hayes-wilson-2008-onset-counts.csv'), ...onReference.slice(2)];
  measure('learning maxent from English onsets', one, 'maxent', [...onsets, '--domain', 'onset'], 'under 5 s');
  measure('learning maxent from 46,833 English forms', one, 'maxent', onReference, 'under 60 s');
  const turkish = scratchFile('turkish-word.txt', 'k a t');
  measure(
    'learning maxent from 20,000 words with 78 segments',
    turkish,
    'maxent',
    ['--lexicon', largeInventory()],
    '10 s',
  );
};
