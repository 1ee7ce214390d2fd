import { greatest, group, rollup } from 'd3-array';
import { type Factor, isOnFirstOnset, NO_SOUND, syllableIndex } from '../../../../shared/design/factor';
import { syllablesBuilt } from '../../../../shared/design/shape';
import { conditionOf, stimuliOf } from '../../../../shared/design/stimuli';
import type { Design } from '../../../../shared/project/designs';

const labels = { ending: 'Last segment', onset: 'First onset', vowel: 'Stressed vowel' };
/** A sound stands out if its share of a condition exceeds its share of the rest by this much, in enough items. */
const TELLING_EXCESS = 0.2;
const TELLING_COUNT = 3;

/** The rows of the test items in one level or cell. */
interface Subset {
  factor: string;
  condition: string;
  rows: number[];
}

interface SoundComparison extends Subset {
  label: string;
  verdict: string;
}

function subsetsOf(design: Design, tests: number[]): Subset[] {
  const stimuli = stimuliOf(design);
  const by = (factor: string, conditionAt: (row: number) => string): Subset[] =>
    Array.from(group(tests, conditionAt), ([condition, rows]) => ({ factor, condition, rows }));
  const { factors } = design.stimuli;
  return [
    ...factors.flatMap(({ name, values }) => by(name, (row) => values[row])),
    ...(factors.length > 1 ? by('cell', (row) => conditionOf(stimuli[row])) : []),
  ].filter(({ rows }) => rows.length < tests.length);
}

/** Whether a factor sets these sounds, so that they are meant to differ. */
function sets(factor: Factor, kind: keyof typeof labels, syllables: number): boolean {
  if (kind === 'onset') return isOnFirstOnset(factor);
  if (kind === 'vowel') return factor.place === 'nucleus' || Boolean(factor.stress);
  return factor.place === 'coda' && syllableIndex(factor, syllables) === syllables - 1;
}

/** For endings, onsets and vowels: each level or cell in which one sound stands out, or else the one that comes nearest. */
export function soundComparisons(design: Design): SoundComparison[] {
  const { role, sounds } = design.stimuli;
  const { description } = design.origin ?? design;
  const tests = [...role.keys()].filter((row) => role[row] === 'test');
  const subsets = subsetsOf(design, tests);
  return sounds.flatMap(({ kind, values }) => {
    if (description.factors.some((factor) => sets(factor, kind, syllablesBuilt(description)))) return [];
    const tally = (rows: number[]): Map<string, number> =>
      rollup(
        rows,
        ({ length }) => length,
        (row) => values[row],
      );
    const totals = tally(tests);
    const found = subsets.flatMap((subset) => {
      const [size, rest] = [subset.rows.length, tests.length - subset.rows.length];
      const shares = Array.from(tally(subset.rows), ([sound, count]) => {
        const elsewhere = (totals.get(sound) ?? 0) - count;
        const excess = count / size - elsewhere / rest;
        const differs = count >= TELLING_COUNT && excess >= TELLING_EXCESS - 1e-9;
        const counts = `${sound || NO_SOUND} in ${count} of ${size}, and ${elsewhere} of the other ${rest}`;
        const verdict = differs ? `differs: ${counts}` : excess > 1e-9 ? `even: at worst ${counts}` : 'identical';
        return { ...subset, label: labels[kind], verdict, excess, differs };
      });
      return greatest(shares, ({ differs, excess }) => Number(differs) + excess) ?? [];
    });
    const differing = found.filter(({ differs }) => differs);
    return differing.length > 0 ? differing : (greatest(found, ({ excess }) => excess) ?? []);
  });
}
