import { InputError } from '../../../../shared/errors';
import type { Scale, Transform } from '../../../../shared/project/responses';
import { momentsBy } from '../../indexes';
import type { Observations } from './observations';

/** Reverses a rating: 2 on a scale from 1 to 7 becomes 6. A magnitude estimate is a ratio, so 2 becomes 1/2. */
export function turnedRound(rating: number, { kind, min, max }: Scale): number {
  return kind === 'magnitude' && min > 0 ? 1 / rating : min + max - rating;
}

/** The ratings, reversed if the scale's low end is the good one. */
export function oriented(observations: Observations, scale: Scale): Observations {
  if (scale.highIsGood) return observations;
  return { ...observations, rating: observations.rating.map((rating) => turnedRound(rating, scale)) };
}

/** A participant who always gave the same answer has no spread, and gets 0 throughout. */
function zScores({ participant, participantCount, rating }: Observations): Float64Array {
  const { mean, sd } = momentsBy(participant, participantCount, rating);
  return rating.map((value, index) => {
    const who = participant[index];
    return sd[who] > 1e-12 * Math.abs(mean[who]) ? (value - mean[who]) / sd[who] : 0;
  });
}

export function transformed(observations: Observations, transform: Transform, scale: Scale): Float64Array {
  const { rating } = observations;
  switch (transform) {
    case 'none':
      return rating;
    case 'z':
      return zScores(observations);
    case 'arcsine':
      if (rating.some((value) => value < scale.min || value > scale.max)) {
        throw new InputError('The arcsine transform needs a scale with two ends. Choose the log or the z-score.');
      }
      return rating.map((value) => Math.asin(Math.sqrt((value - scale.min) / (scale.max - scale.min || 1))));
    case 'log':
      if (rating.some((value) => value <= 0)) {
        throw new InputError('Some ratings are zero or negative, and have no logarithm. Choose another transform.');
      }
      return rating.map(Math.log);
  }
}
