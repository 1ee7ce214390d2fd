import { spacedSample } from '../src/main/engine/collections';
import { englishProfile } from '../src/main/files/english';
import { packagePath } from '../src/main/files/package';
import { Workbench } from '../src/main/workbench/workbench';
import { type Benchmark, hasShared, type Measurement, onReference, scratchFile, timeBlafe, timeCall } from './harness';

const CHANGES = 5;

const designPath = (name: string): string => packagePath('test/fixtures/designs', `${name}.json`);

const levels = { low: [5, 40], high: [60, 95] };
const crossed = (syllables: number, itemsPerCell = 20): object => ({
  shape: { syllables },
  factors: ['log_gnm', 'bigram'].map((model) => ({ name: `by_${model}`, model, levels })),
  itemsPerCell,
  match: ['length'],
});

function lexicalDecision(count: number): object {
  const common = (englishProfile.entries().spellings ?? [])
    .slice(500, 9000)
    .filter((word) => /^[a-z]{3,9}$/.test(word));
  return { twins: spacedSample([...new Set(common)], count), match: ['letters', 'syllables', 'old20'] };
}

/** On the built-in lexicons: what is made, its design, more options, and the target in seconds. */
const jobs: [string, object, string[], number][] = [
  ['the default monosyllables', crossed(1), [], 2],
  ['the default trisyllables', crossed(3), [], 3],
  ['the default disyllables in German', crossed(2), ['--language', 'de'], 2],
  ['800 trisyllables', crossed(3, 200), [], 10],
  ['2,000 disyllables', crossed(2, 500), [], 10],
  ['twins in print for 20 words', lexicalDecision(20), [], 2],
  ['twins in print for 200 words', lexicalDecision(200), [], 10],
];

async function slowestOf(work: (round: number) => Promise<unknown>): Promise<number> {
  let slowest = 0;
  for (let round = 0; round < CHANGES; round++) slowest = Math.max(slowest, await timeCall(() => work(round)));
  return slowest;
}

/** What the wizard asks of the workbench once its map is drawn, against the first set, which scores the candidates. */
async function inTheWizard(report: (row: Measurement) => void): Promise<void> {
  const workbench = new Workbench({ interactive: false, autosave: false, threads: 1, cache: false });
  const id = await workbench.call('design.create', {});
  const { description } = await workbench.call('design.settings', { id });
  const baseline = { name: 'the first set', seconds: await timeCall(() => workbench.call('design.generate', { id })) };

  const swap = (round: number): Promise<unknown> =>
    workbench.call('design.swap', {
      id,
      item: workbench.store.project.experiments[0].designs.list[0].stimuli.id[15 * round],
    });
  report({
    what: `a swap in a 2 × 2 of 80, slowest of ${CHANGES}`,
    seconds: await slowestOf(swap),
    baseline,
    note: 'target 0.2 s',
  });

  const change = (round: number): Promise<unknown> => {
    const moved = { low: [5, 38 - round], high: [62 + round, 95] };
    const factors = description.factors.map((factor) => ({ ...factor, levels: moved }));
    return workbench.call('design.preview', { id, seed: 1, description: { ...description, factors } });
  };
  report({
    what: `changed levels in a 2 × 2 of 80, slowest of ${CHANGES}`,
    seconds: await slowestOf(change),
    baseline,
    note: 'target 1 s',
  });
  await workbench.close();
}

export const benchmark: Benchmark = async (report) => {
  const lexicon = hasShared ? onReference : [];
  const scoring = timeBlafe(['score', packagePath('test/fixtures/reference/words.txt'), '--no-cache', ...lexicon]);
  const baseline = { name: 'scoring 105 words', seconds: scoring.seconds };
  for (const name of ['target', 'clusters', 'factorial', 'spread', 'disyllables']) {
    const { seconds, megabytes } = timeBlafe(['generate', designPath(name), '--no-cache', ...lexicon]);
    report({ what: `generate ${name}.json`, seconds, baseline, note: `target 6 s; ${Math.round(megabytes)} MB` });
  }
  for (const [what, design, options, target] of jobs) {
    const path = scratchFile('design.json', JSON.stringify(design));
    const { seconds } = timeBlafe(['generate', path, '--no-cache', ...options]);
    report({ what: `generate ${what}`, seconds, baseline, note: `target ${target} s` });
  }
  await inTheWizard(report);
};
