import { quoted, shortened } from '../../../../shared/format';
import { MAX_POINTS, type ResponsesSection, type Scale } from '../../../../shared/project/responses';
import type { Choices } from '../../../../shared/ratings/choices';
import type { WaveQuestion } from '../../../../shared/ratings/waves';
import { indexesWhere } from '../../indexes';
import { cached } from '../../memoize';
import type { Wave } from './merge';
import { type Part, partsOf } from './merge-parts';
import { chanceOfRange, disagree, noUsage, type Usage, withTrials } from './scale-usage';
import { turnedRound } from './transform';

export interface MergedScales {
  scales: Scale[];
  /** By trial of the wave. */
  scale: Uint32Array;
  rating: Float64Array;
  /** How many ratings were turned round to run the way of those before them. */
  turned: number;
  questions: WaveQuestion[];
}

const MOST_LETTERS = 500;

function widened(old: Scale, { kind, min, max }: Scale): Scale {
  const ends = { min: Math.min(old.min, min), max: Math.max(old.max, max) };
  const isLonger = ends.max - ends.min > old.max - old.min && kind !== 'binary';
  return {
    ...old,
    ...ends,
    kind: isLonger ? kind : old.kind === 'binary' && ends.max - ends.min > 1 ? 'ordinal' : old.kind,
  };
}

const isYesOrNo = ({ kind, labels }: Scale): boolean => kind === 'binary' && labels.length > 0;
const rangeOf = (scale: Scale): string =>
  isYesOrNo(scale) ? 'have two answers' : `run from ${scale.min} to ${scale.max}`;

/**
 * Puts each file of a wave on a scale of the project. Ratings are pooled only on one range and in one direction;
 * where the evidence says otherwise, there is a question. `item` gives each trial's item in the project.
 */
export function mergeScales(before: ResponsesSection, wave: Wave, item: Uint32Array, choices: Choices): MergedScales {
  const scales = [...before.scales];
  const usages = new Map<number, Usage>();
  const usageOf = (index: number): Usage =>
    cached(usages, index, () => {
      const { scale } = before.trials;
      const trials = indexesWhere(scale.length, (trial) => scale[trial] === index);
      return withTrials(noUsage(), before.trials, trials);
    });
  const rated = { item, rating: wave.trials.rating.slice(), aside: wave.trials.aside };
  const merged: MergedScales = {
    scales,
    scale: wave.trials.scale.slice(),
    rating: rated.rating,
    turned: 0,
    questions: [],
  };
  const ask = (about: 'otherScale' | 'direction', text: string): void => {
    const asked = merged.questions.find((other) => other.about === about);
    if (asked) asked.text = shortened(`${asked.text} ${text}`, MOST_LETTERS);
    else merged.questions.push({ about, text, answer: choices[about] });
  };

  partsOf(wave, !!choices.scale).forEach((parts, index) => {
    const whole = wave.scales[index];
    const isOnlyQuestion =
      wave.scales.length === 1 && before.scales.every(({ name }) => name.startsWith(scales[0].name));
    let stem = isOnlyQuestion && before.scales.length > 0 ? scales[0].name : whole.name;
    // Two platforms may head the same ratings “response” and “rating”. On one platform, a new heading may be a new
    // question.
    if (
      stem.toLowerCase() !== whole.name.toLowerCase() &&
      before.imports.some(({ platform }) => platform === wave.platform)
    ) {
      ask('otherScale', `These ratings are headed ${quoted(whole.name)}, and those before them ${quoted(stem)}.`);
      if (choices.otherScale !== 'same') stem = whole.name;
    }
    const pools = before.scales.flatMap(({ name }, pool) =>
      name === stem || name.startsWith(`${stem} (`) ? [pool] : [],
    );
    // The more parts there are, the likelier it is that one has a narrow range by chance, so the bar is stricter.
    const unlikely = 0.2 / parts.length ** 2;
    const taken = new Set<number>();
    const turns: [Part, number][] = [];
    for (const part of parts) {
      const { name, scale, trials } = part;
      const usage = pools.length > 0 ? withTrials(noUsage(), rated, trials) : noUsage();
      const fits = (pool: number): boolean => {
        const other = scales[pool];
        if (scale.min === other.min && scale.max === other.max) return true;
        if (scale.kind === 'magnitude' && other.kind === 'magnitude') return true;
        if (choices.scale || isYesOrNo(scale) || isYesOrNo(other)) return false;
        if (scale.max > MAX_POINTS !== other.max > MAX_POINTS) return false;
        return chanceOfRange(scale, usage, usageOf(pool)) * chanceOfRange(other, usageOf(pool), usage) > unlikely;
      };
      let pool = pools.find(fits);
      if (pool === undefined && pools.length > 0) {
        ask('otherScale', `The ratings ${name} ${rangeOf(scale)}, and those before them ${rangeOf(scales[pools[0]])}.`);
        if (choices.otherScale === 'same') pool = pools[0];
      }
      let isOpposite = false;
      if (pool === undefined) {
        pool = scales.push({ ...scale, name: pools.length > 0 ? `${stem} (${scale.min} to ${scale.max})` : stem }) - 1;
        pools.push(pool);
      } else {
        isOpposite = scale.highIsGood !== scales[pool].highIsGood;
        const isStated = choices.highIsGood !== undefined && parts.length === 1;
        const isDoubtful = disagree(usage, usageOf(pool), isOpposite ? -1 : 1);
        // A file without labels defaults to “high is good”, so that alone is no proof that it runs the other way.
        if (!isStated && (isDoubtful || (isOpposite && scale.highIsGood))) {
          const reason = isOpposite
            ? `The ratings ${name} may have another good end than those before them.`
            : `The items that are rated high ${name} were rated low before.`;
          ask('direction', reason);
          isOpposite = choices.direction === 'opposite';
        }
        scales[pool] = widened(scales[pool], scale);
      }
      taken.add(pool);
      if (pool !== index) for (const trial of trials) merged.scale[trial] = pool;
      if (isOpposite) turns.push([part, pool]);
      else {
        scales[pool] = { ...scales[pool], labels: [...new Map([...scales[pool].labels, ...scale.labels])] };
        if (parts.length > 1) withTrials(usageOf(pool), rated, trials);
      }
    }
    const [only] = taken;
    if (taken.size === 1) {
      const { labels } = scales[only];
      scales[only] =
        only >= before.scales.length ? { ...whole, name: scales[only].name, labels } : widened(scales[only], whole);
    }
    // Ratings are reversed last, since a later part can widen the scale.
    for (const [{ trials }, pool] of turns) {
      for (const trial of trials) rated.rating[trial] = turnedRound(rated.rating[trial], scales[pool]);
      merged.turned += trials.length;
    }
  });
  return merged;
}
