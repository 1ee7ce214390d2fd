import { mean, range } from 'd3-array';
import { spell } from '../src/main/engine/phonology/spelling/spell';
import { alignSpellings, makeSpeller } from '../src/main/engine/phonology/spelling/speller';
import { syllabify } from '../src/main/engine/phonology/syllables';
import { readWords } from '../src/main/engine/phonology/transcription';
import type { Lexicon, Word } from '../src/main/engine/phonology/types';
import { soundKey } from '../src/main/engine/phonology/word';
import { toIpa } from '../src/main/engine/phonology/write-word';
import { randomIndex, seededRandom } from '../src/main/engine/random';
import { languageFromFiles } from '../src/main/files/import/language';
import { loadLexicon } from '../src/main/files/lexicon';
import { formatPercent } from '../src/shared/format';
import { languageSection } from '../src/shared/project/language';
import { type Benchmark, type Measurement, scratchFile, timeBlafe, timeCall, timeProcess } from './harness';

const random = seededRandom(1);
const draw = <Item>(items: readonly Item[]): Item => items[randomIndex(random, items.length)];

/** Compounds of two English words, in unspaced IPA. */
function compounds(english: Lexicon, count: number): string {
  const short = english.forms.filter(({ stress }) => stress.length <= 2);
  const parts = short.map((form) => [form.spellings[0], toIpa(english, form)]);
  const rows = range(count).map(() => {
    const [first, second] = [draw(parts), draw(parts)];
    return `${first[0]}${second[0]}\t${first[1]}${second[1]}\t${randomIndex(random, 1000)}`;
  });
  return `word\tipa\tfrequency\n${rows.join('\n')}\n`;
}

async function chartEdit(english: Lexicon): Promise<Measurement> {
  const lexicon = { name: 'large.tsv', bytes: Buffer.from(compounds(english, 300_000)) };
  const section = languageSection.parse({});
  const loading = await timeCall(async () => Object.assign(section, await languageFromFiles({ lexicon })));
  const edited = languageSection.parse({ ...section, definitions: [{ symbol: 'p', values: [['nasal', 1]] }] });
  return {
    what: 'changing a feature of a lexicon of 300,000 words',
    seconds: await timeCall(() => loadLexicon(edited)),
    baseline: { name: 'importing it', seconds: loading },
  };
}

/** The baseline only splits the same file into rows and letters. */
function largeLexicon(english: Lexicon): Measurement {
  const path = scratchFile('large.tsv', compounds(english, 500_000));
  const run = timeBlafe(['score', scratchFile('word.txt', 'blɪk\n'), '--models', 'length', '--lexicon', path]);
  const split = `fs.readFileSync(process.argv[1], 'utf8').split('\\n').map((row) => [...row.split('\\t')[1] ?? ''])`;
  return {
    what: 'a lexicon of 500,000 words, whole process',
    seconds: run.seconds,
    baseline: { name: 'splitting the file', seconds: timeProcess(process.execPath, ['-e', split, path]).seconds },
    note: `target under 10 s; ${Math.round(run.megabytes)} MB`,
  };
}

async function heldOutSpellings({ alphabet, forms }: Lexicon): Promise<Measurement> {
  const heldOut = new Set(forms.filter(({ stress }) => stress.length === 1).filter((_, index) => index % 5 === 0));
  let results: boolean[] = [];
  const seconds = await timeCall(() => {
    const training = forms.filter((form) => !heldOut.has(form));
    const speller = makeSpeller(alphabet, alignSpellings(alphabet, training, Infinity));
    results = [...heldOut].flatMap(({ spellings, segments }) =>
      spellings.map((spelling) => soundKey(speller.read(spelling)[0]?.segments ?? []) === soundKey(segments)),
    );
  });
  const note = `${formatPercent(mean(results, Number)!)} of ${results.length} held-out monosyllables right; target 85%`;
  return { what: 'learning English spelling, and reading with it', seconds, note };
}

async function generatedSpellings(english: Lexicon): Promise<Measurement> {
  const syllables = english.forms
    .filter(({ stress }) => stress.length === 1)
    .map((form) => syllabify(english, form)[0]);
  const words = range(2000).map((): Word => {
    const [{ onset }, { nucleus, coda }] = [draw(syllables), draw(syllables)];
    return { segments: [...onset, ...nucleus, ...coda], stress: [1] };
  });
  let results: boolean[] = [];
  const seconds = await timeCall(() => (results = words.map((word) => spell(english, word, 1)[0]?.readsBack ?? false)));
  return {
    what: 'spelling 2,000 words',
    seconds,
    note: `${formatPercent(mean(results, Number)!)} read back; target 95%`,
  };
}

export const benchmark: Benchmark = async (report) => {
  const load = (): Lexicon => loadLexicon(languageSection.parse({}));
  report({ what: 'loading English', seconds: await timeCall(load) });
  const english = load();
  const texts = range(100_000).map(() => toIpa(english, draw(english.forms)));
  report({ what: 'reading 100,000 words of IPA', seconds: await timeCall(() => readWords(english, texts)) });
  report(largeLexicon(english));
  report(await chartEdit(english));
  report(await heldOutSpellings(english));
  report(await generatedSpellings(english));
};
