import { readFileSync } from 'node:fs';
import { randomIndex, seededRandom } from '../src/main/engine/random';
import { Workbench } from '../src/main/workbench/workbench';
import {
  type Benchmark,
  hasShared,
  isInstalled,
  onReference,
  scratchFile,
  sharedPath,
  timeBlafe,
  timeCall,
  timeProcess,
} from './harness';

/** The baseline is timed on this many words, spread over the list, and its scores are held against ours. */
const BASELINE_WORDS = 1500;
const isVowel = (segment: string): boolean => /^[AEIOU]/.test(segment);

function referenceForms(): string[][] {
  const [, ...rows] = readFileSync(sharedPath('data/reference/lexicon.tsv'), 'utf8').trim().split('\n');
  return rows.map((row) => row.split('\t')[1].split(' '));
}

function unrelatedWords(forms: string[][], count: number): string[] {
  const random = seededRandom(1);
  const segments = [...new Set(forms.flat())];
  const segment = (): string => segments[randomIndex(random, segments.length)];
  return Array.from({ length: count }, () => Array.from({ length: 3 + randomIndex(random, 6) }, segment).join(' '));
}

function onsetsByRhymes(forms: string[][]): string[] {
  const monosyllables = forms.filter((form) => form.filter(isVowel).length === 1);
  const onsets = new Set(monosyllables.map((form) => form.slice(0, form.findIndex(isVowel)).join(' ')));
  const rhymes = new Set(monosyllables.map((form) => form.slice(form.findIndex(isVowel)).join(' ')));
  return [...onsets].flatMap((onset) => [...rhymes].map((rhyme) => `${onset} ${rhyme}`.trim()));
}

function timeScores(words: string[], model: string, threads: number): ReturnType<typeof timeBlafe> {
  const options = ['--models', model, '--threads', String(threads), '--no-cache', ...onReference];
  return timeBlafe(['score', scratchFile('words.txt', words.join('\n')), ...options]);
}

const againstBaseline: Benchmark = (report) => {
  const program = scratchFile('gnm');
  timeProcess('cc', ['-O3', sharedPath('baselines/gnm.c'), '-lm', '-o', program]);
  const tables = ['similarity', 'lexicon'].map((name) => sharedPath(`data/reference/${name}.tsv`));
  const forms = referenceForms();
  const jobs = [
    { what: 'unrelated words, 1 thread', words: unrelatedWords(forms, 40_000), threads: 1, target: 10 },
    { what: 'onsets × rhymes, 2 threads', words: onsetsByRhymes(forms), threads: 2, target: 60 },
  ];
  for (const { what, words, threads, target } of jobs) {
    const isSampled = (_: unknown, index: number): boolean => index % Math.ceil(words.length / BASELINE_WORDS) === 0;
    const plain = timeProcess(program, [...tables, scratchFile('sample.txt', words.filter(isSampled).join('\n'))]);
    const { seconds, stdout } = timeScores(words, 'gnm', threads);
    const expected = plain.stdout.trim().split('\n').map(Number);
    const rows = stdout.trim().split('\n').slice(1).filter(isSampled);
    const error = Math.max(...rows.map((row, index) => Math.abs(Number(row.split(',')[2]) / expected[index] - 1)));
    report({
      what: `gnm, ${words.length} ${what}`,
      seconds,
      baseline: { name: 'gnm.c', seconds: words.length / parseFloat(plain.stderr) },
      note: `target: ${target} ×; largest relative difference ${error.toExponential(1)}`,
    });
  }
};

const editModels: Benchmark = (report) => {
  const forms = referenceForms();
  for (const [model, count, target] of [
    ['neighbors', 200_000, '; target: 50,000'],
    ['pld20', 20_000, '; target: 10,000'],
  ] as const) {
    const { seconds } = timeScores(unrelatedWords(forms, count), model, 1);
    const note = `${Math.round(count / seconds)} words a second${target}`;
    report({ what: `${model}, ${count} words, 1 thread`, seconds, note });
  }
};

const spellingModels: Benchmark = (report) => {
  const random = seededRandom(1);
  const [, ...all] = readFileSync(sharedPath('data/reference/lexicon.tsv'), 'utf8').trim().split('\n');
  const long = all.filter((row) => row.indexOf('\t') >= 10);
  for (const [model, rows, what] of [
    ['old20', all, 'words with their sounds'],
    ['old20', long, 'words of 10 letters or more'],
    ['pld20', long, 'words of 10 letters or more'],
  ] as const) {
    const words = Array.from({ length: 20_000 }, () => {
      const [spelling, sounds] = rows[randomIndex(random, rows.length)].split('\t');
      const first = 'bdfgklmnprst'[randomIndex(random, 12)];
      return `${first}${spelling.slice(1)}\t${sounds.replace(/^\S+/, first.toUpperCase())}`;
    });
    const { seconds } = timeScores(['spelling\ttranscription', ...words], model, 1);
    report({ what: `${model}, 20000 ${what}, 1 thread`, seconds, note: 'target: 2 s' });
  }
};

const oneWord: Benchmark = async (report) => {
  const { seconds } = timeBlafe(['score', scratchFile('word.txt', 'blɪk')]);
  report({ what: 'one word, default models, command line', seconds, note: 'target: under 1 s' });

  const workbench = new Workbench({ interactive: true, autosave: false });
  const type = async (text: string): Promise<void> => {
    await workbench.call('score.update', { text });
    await workbench.call('score.results', { details: true });
  };
  await workbench.call('score.warmUp', {});
  const keys = [...'spɹɪnθəlɪŋ'];
  const times: number[] = [];
  for (const index of keys.keys()) times.push(await timeCall(() => type(keys.slice(0, index + 1).join(''))));
  await workbench.close();
  const what = 'slowest of 10 keys typed, with percentiles, through the API';
  report({ what, seconds: Math.max(...times), note: 'target: under 50 ms' });
};

export const benchmark: Benchmark = async (report) => {
  await oneWord(report);
  if (hasShared) await editModels(report);
  if (hasShared) await spellingModels(report);
  if (hasShared && isInstalled('cc')) await againstBaseline(report);
};
