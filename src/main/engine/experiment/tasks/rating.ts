import { clamp } from '../../../../shared/numbers';
import type { ResponsesSection, Scale, Transform } from '../../../../shared/project/responses';
import { describeScale } from '../../../../shared/ratings/labels';
import { type Family, familyOf, MAX_ORDINAL_POINTS } from '../../../../shared/regression';
import { meansOf, sharesOf } from '../responses/by-means';
import { transformed } from '../responses/transform';
import type { Measure, MeasureWords, Task } from './task';

const transforms: Record<Transform, { value: string; label: string; plural: string; method: string }> = {
  none: { value: 'Rating', label: 'Mean rating', plural: 'ratings', method: '' },
  z: {
    value: 'z-score',
    label: 'Mean rating (z)',
    plural: 'z-scores',
    method: 'For the item means, ratings were converted to z-scores within each participant.',
  },
  arcsine: {
    value: 'Arcsine rating',
    label: 'Mean rating (arcsine)',
    plural: 'arcsine-transformed ratings',
    method:
      'For the item means, ratings were rescaled to run from 0 to 1, and the arcsine of their square root was taken.',
  },
  log: {
    value: 'Log rating',
    label: 'Mean log rating',
    plural: 'log-transformed ratings',
    method: 'For the item means, ratings were log-transformed.',
  },
};

const reasons: Record<Family, string> = {
  binomial: 'The answers are yes or no, so the model is logistic.',
  ordinal: 'The ratings are steps on a scale, so the model is ordinal.',
  gaussian: 'The ratings are continuous, so the model is linear.',
};

export const ratingWords: MeasureWords = {
  key: 'rating',
  one: 'rating',
  many: 'ratings',
  inFull: 'mean ratings',
  label: 'Mean rating',
  expected: 'are rated higher',
  opposite: 'are rated lower',
  ifOpposite: 'so check which end of the scale means “good”',
  subject: 'ratings',
  follow: 'follow',
  runAgainst: 'run against',
  higherIsWorse: false,
};

const scaleOf = ({ scales, settings }: ResponsesSection): Scale => scales[settings.scale];

const isYesOrNo = (responses: ResponsesSection): boolean =>
  responses.scales.length > 0 && scaleOf(responses).kind === 'binary' && responses.settings.transform === 'none';

const meanRating: Measure = {
  id: 'rating',
  label: 'Rating',
  help: 'The mean rating of each item.',
  words: (responses) => ({
    ...ratingWords,
    label:
      isYesOrNo(responses) && scaleOf(responses).min === 0
        ? 'Share accepted'
        : transforms[responses.settings.transform].label,
  }),
  valuesOf: (kept, responses) => transformed(kept, responses.settings.transform, scaleOf(responses)),
  trialLabel: ({ settings }) => transforms[settings.transform].value,
  takesTransform: true,
  estimator: (responses) =>
    isYesOrNo(responses) && responses.level === 'trials'
      ? sharesOf(scaleOf(responses).min, scaleOf(responses).max)
      : meansOf,

  outcomes({ settings: { transform } }) {
    const raw = {
      name: 'rating',
      help: 'The rating on its own scale, after exclusions; higher is better.',
      isRaw: true,
    };
    if (transform === 'none') return [raw];
    const [name, { plural }] = [`rating_${transform}`, transforms[transform]];
    return [
      { ...raw, definition: `Its outcome was the raw ratings, not the ${plural}.` },
      {
        name,
        help: `The rating after the ${transform} transform.`,
        definition: `Its outcome was the ${plural}.`,
      },
    ];
  },

  model(responses) {
    const [family, { transform }] = [familyOf(scaleOf(responses)), responses.settings];
    // Only a linear model can take transformed ratings.
    const outcome = family === 'gaussian' && transform !== 'none' ? `rating_${transform}` : 'rating';
    return { outcome, family, reason: reasons[family] };
  },

  power(responses) {
    if (responses.scales.length === 0) return {};
    const scale = scaleOf(responses);
    const points = clamp(Math.round(scale.max - scale.min + 1), 3, MAX_ORDINAL_POINTS);
    return { family: familyOf(scale), ...(scale.kind === 'ordinal' && { points }) };
  },

  methods(responses) {
    const { level, settings } = responses;
    return [
      scaleOf(responses).highIsGood ? '' : 'The scale was reversed, so that higher ratings are better.',
      level === 'means' && settings.transform === 'z'
        ? 'The means were converted to z-scores.'
        : transforms[settings.transform].method,
    ];
  },
};

export const rating: Task = {
  id: 'rating',
  label: 'Rating',
  help: 'Participants judge one word at a time, on a scale or with yes and no.',
  holds: 'rating',
  noun: 'rating',
  measures: [meanRating],
  did: (ratings, items, responses) => `gave ${ratings} of ${items} on ${describeScale(scaleOf(responses))}`,
  participantsMay: 'rate higher or lower',
};
