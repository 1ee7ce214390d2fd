import { readFileSync } from 'node:fs';
import { max, range } from 'd3-array';
import { seededRandom } from '../src/main/engine/random';
import { simulateStudy } from '../src/main/engine/stats/power/simulate';
import { valuesOfColumn, rowCountOf } from '../src/main/engine/stats/regression/data-table';
import { packagePath } from '../src/main/files/package';
import { Workbench } from '../src/main/workbench/workbench';
import type { NamedFile } from '../src/shared/files';
import { powerPlanSchema, type Study, studySchema, type StudySize } from '../src/shared/power';
import { type Coefficient, familySchema } from '../src/shared/regression';
import {
  type Benchmark,
  hasShared,
  isInstalled,
  type Run,
  scratchFile,
  sharedPath,
  timeBlafe,
  timeCall,
  timeProcess,
} from './harness';

interface Fitted {
  formula: string;
  family: string;
  logLik: number;
  coefficients: Coefficient[];
}

const TARGETS: Record<string, string> = { slopes: 'target 2×; ', ordinal: 'target 20×; ' };

const regress = (table: string, formula: string, family: string): ReturnType<typeof timeBlafe> =>
  timeBlafe(['regress', table, '--formula', formula, '--family', family, '--json']);

/** Throws if the fit is further from R's than Blafe promises. */
function agreement(ours: Fitted, theirs: Fitted): string {
  const worst = (gap: (own: Coefficient, r: Coefficient) => number): number =>
    max(theirs.coefficients, (r, j) =>
      ours.coefficients[j].term === r.term ? Math.abs(gap(ours.coefficients[j], r)) : Infinity,
    ) ?? 0;
  const logLik = Math.abs(ours.logLik - theirs.logLik);
  const estimates = worst((own, r) => (own.estimate - r.estimate) / r.se);
  const relative = Math.max(
    worst((own, r) => own.se / r.se - 1),
    worst((own, r) => own.df! / r.df! - 1),
  );
  const gaps = `log-likelihood off by ${logLik.toExponential(0)}, estimates by ${estimates.toExponential(0)} SE, SEs and df by a share of ${relative.toExponential(0)}`;
  if (logLik > 0.1 || estimates > 0.02 || relative > 0.02) throw new Error(`${theirs.formula}: ${gaps}`);
  return gaps;
}

function polishTrials(): string {
  const [header, ...rows] = readFileSync(sharedPath('data/public/polish-onset-trials.csv'), 'utf8')
    .trim()
    .split(/\r?\n/);
  const withHigh = rows.map((row) => `${row},${Number(Number(row.split(',').at(-1)) >= 4)}`);
  return scratchFile('polish.csv', `${[`${header},high`, ...withHigh].join('\n')}\n`);
}

function simulated(study: Partial<Study>, size: StudySize): string {
  const table = simulateStudy(studySchema.parse(study), size, seededRandom(1));
  const rows = range(rowCountOf(table)).map((row) => table.columns.map((column) => valuesOfColumn(column)[row]).join());
  return scratchFile('study.csv', `${[table.columns.map(({ name }) => name).join(), ...rows].join('\n')}\n`);
}

const fitInR = (table: string, formula: string, family: string): Run | undefined =>
  isInstalled('Rscript')
    ? timeProcess('Rscript', [packagePath('bench/regression.R'), table, formula, family])
    : undefined;

/** Pizzo's forced choices, with the participants dealt into two groups. */
async function timeGroupedChoices(): Promise<number> {
  const read = (name: string): NamedFile => ({ name, bytes: readFileSync(sharedPath(`data/public/${name}`)) });
  const [header, ...rows] = Buffer.from(read('pizzo-choices.csv').bytes).toString().trim().split(/\r?\n/);
  const grouped = [`${header},group`, ...rows.map((row) => `${row},${parseInt(row) % 2 ? 'south' : 'north'}`)];
  const app = new Workbench({ interactive: true, autosave: false, cache: false });
  const files = [{ name: 'choices.csv', bytes: Buffer.from(grouped.join('\n')) }];
  await app.call('ratings.importFiles', { files, choices: { group: 'group' } });
  await app.call('ratings.importItems', { file: read('pizzo-choice-items.csv') });
  await app.call('regression.setup', {});
  const seconds = await timeCall(() => app.call('regression.fit', {}));
  await app.close();
  return seconds;
}

export const benchmark: Benchmark = async (report) => {
  if (hasShared) {
    const table = polishTrials();
    const { trials } = JSON.parse(readFileSync(packagePath('test/fixtures/reference/regressions.json'), 'utf8')) as {
      trials: Record<string, Fitted>;
    };
    for (const [name, theirs] of Object.entries(trials)) {
      const { seconds, stdout } = regress(table, theirs.formula, theirs.family);
      const inR = fitInR(table, theirs.formula, theirs.family);
      report({
        what: `blafe regress, 12,879 Polish trials, the ${name} model`,
        seconds,
        baseline: inR && { name: 'Rscript', seconds: inR.seconds },
        note: (TARGETS[name] ?? '') + agreement(JSON.parse(stdout) as Fitted, theirs),
      });
    }
    report({
      what: 'the proposed model of 2,040 forced choices in two groups, with both orders',
      seconds: await timeGroupedChoices(),
      note: 'target 2 s',
    });
  }

  const formula = 'rating ~ factor(item) + (1 | participant)';
  for (const family of familySchema.options) {
    const table = simulated({ family, itemSd: 0.3 }, { participants: 48, items: 300 });
    const { seconds, stdout } = regress(table, formula, family);
    // With so many coefficients glmer and clmm would hold up the whole run.
    const inR = family === 'gaussian' ? fitInR(table, formula, family) : undefined;
    const theirs = inR && { ...(JSON.parse(inR.stdout) as Fitted), formula };
    report({
      what: `blafe regress, ${family}, 14,400 rows, a factor of 300 levels`,
      seconds,
      baseline: inR && { name: 'Rscript', seconds: inR.seconds },
      note: `target 2.5 s${theirs ? `; ${agreement(JSON.parse(stdout) as Fitted, theirs)}` : ''}`,
    });
  }

  const large = simulated({ predictor: 'score', correlation: 0.5 }, { participants: 500, items: 200 });
  for (const [kind, effects] of [
    ['intercepts', '1'],
    ['correlated slopes', '1 + x + other1'],
  ]) {
    const { seconds, megabytes } = regress(
      large,
      `rating ~ x + other1 + (${effects} | participant) + (1 | item)`,
      'ordinal',
    );
    report({
      what: `blafe regress, ordinal, 500 participants × 200 items, ${kind}`,
      seconds,
      note: `target 30 s; ${megabytes.toFixed(0)} MB`,
    });
  }

  const app = new Workbench({ interactive: true, autosave: false, cache: false });
  for (const family of familySchema.options) {
    report({
      what: `power of 6 sizes from 600 simulated ${family} studies`,
      seconds: await timeCall(() => app.call('regression.simulate', powerPlanSchema.parse({ family }))),
      note: 'target 7 s',
    });
  }
  await app.close();
};
