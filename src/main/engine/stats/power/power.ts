import { InputError } from '../../../../shared/errors';
import type { PowerCell, Study, StudySize } from '../../../../shared/power';
import type { Progress } from '../../../../shared/progress';
import type { Coefficient } from '../../../../shared/regression';
import { seededRandom } from '../../random';
import { ALPHA } from '../distributions';
import { regress } from '../regression/fit';
import { simulateStudy, studyFormula } from './simulate';

/** The effect as one simulated study estimates it; undefined if its fit fails. */
export function simulatedEffect(
  study: Study,
  size: StudySize,
  seed: number,
  progress?: Progress,
): Coefficient | undefined {
  const trials = simulateStudy(study, size, seededRandom(seed));
  try {
    const { estimates } = regress(studyFormula(study), study.family, trials, progress, { isRough: true });
    return estimates?.coefficients.find(({ term }) => term === 'x');
  } catch (error) {
    // A small study can happen to give one answer throughout.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Runs the study once per seed, and counts how often it finds the effect. */
export function countDetections(study: Study, size: StudySize, seeds: number[], progress: Progress): PowerCell {
  const found = seeds.map((seed, done) =>
    simulatedEffect(study, size, seed, (fraction) => progress((done + fraction) / seeds.length)),
  );
  return {
    ...size,
    detected: found.filter((effect) => effect && effect.p < ALPHA && effect.estimate * study.effect >= 0).length,
    failed: found.filter((effect) => !effect).length,
  };
}
