import { max, sum } from 'd3-array';
import { clamp } from '../../../shared/numbers';
import type { Sound } from '../../../shared/sound/wav';

const FRAME_SECONDS = 0.01;

/**
 * Voicing, formants and frication. A weak [f] is lost in a room's rumble, but stands out in a band of its own. A
 * narrow band's noise varies more from frame to frame, so speech must rise further above it there. The margins, in dB,
 * are for one frame, as of a burst, and for five in a row, as of a fricative.
 */
const BANDS = [
  { from: 100, to: 400, brief: 13, lasting: 7.5 },
  { from: 400, to: 1200, brief: 8.5, lasting: 4.6 },
  { from: 1200, to: 3500, brief: 5.5, lasting: 2.8 },
  { from: 3500, to: Infinity, brief: 4.5, lasting: 2.3 },
];
/** A sound that lasts this many frames (1.5 s) to either side is background noise, since no word is so long. */
const NOISE_REACH = 150;
/** Nothing this far below the loudest frame counts, even against digital silence. */
const RANGE_DB = 62;

export const powerOf = (decibels: number): number => 10 ** (decibels / 10);

/** A recording's energy, frame by frame. */
export interface Activity {
  frameSeconds: number;
  /** In all bands together. */
  power: Float64Array;
  noise: Float64Array;
  /** Whether a frame stands out from the noise, which is taken to lie at least `noiseDepth` dB below the loudest frame. */
  isActive(frame: number, noiseDepth?: number): boolean;
}

/** A second-order Butterworth filter. */
function filterOf(kind: 'low' | 'high', hertz: number, rate: number): number[] {
  if (hertz >= 0.45 * rate) return [kind === 'low' ? 1 : 0, 0, 0, 0];
  const k = Math.tan((Math.PI * hertz) / rate);
  const scale = 1 / (1 + Math.SQRT2 * k + k * k);
  const gain = kind === 'low' ? k * k * scale : scale;
  return [gain, kind === 'low' ? 2 : -2, 2 * (k * k - 1) * scale, (1 - Math.SQRT2 * k + k * k) * scale];
}

function bandPower({ samples, rate }: Sound, from: number, to: number, size: number): Float64Array {
  const [highGain, highB, highA1, highA2] = filterOf('high', from, rate);
  const [lowGain, lowB, lowA1, lowA2] = filterOf('low', to, rate);
  const power = new Float64Array(Math.ceil(samples.length / size));
  // Measured from the first sample, so that a recorder's offset makes no click at the start.
  const offset = samples[0];
  let [h1, h2, l1, l2] = [0, 0, 0, 0];
  for (let frame = 0, at = 0; frame < power.length; frame++) {
    let total = 0;
    for (const end = Math.min(at + size, samples.length); at < end; at++) {
      // In digital silence the filters would decay into denormal numbers, which are slow. Adding 1e-12 to every other
      // sample prevents that.
      const h = samples[at] - offset + (at & 1) * 1e-12 - highA1 * h1 - highA2 * h2;
      const l = highGain * (h + highB * h1 + h2) - lowA1 * l1 - lowA2 * l2;
      const value = lowB === 0 ? l : lowGain * (l + lowB * l1 + l2);
      h2 = h1;
      h1 = h;
      l2 = l1;
      l1 = l;
      total += value * value;
    }
    power[frame] = total / (at - frame * size);
  }
  return power;
}

/** Sums up the neighbors of each value, from `first` to before `end`. A window at either end keeps its width. */
function sliding(values: Float64Array, reach: number, sumUp: (first: number, end: number) => number): Float64Array {
  const width = Math.min(2 * reach + 1, values.length);
  return values.map((_, center) => {
    const first = clamp(center - reach, 0, values.length - width);
    return sumUp(first, first + width);
  });
}

function slidingMean(values: Float64Array, reach: number): Float64Array {
  return sliding(values, reach, (first, end) => {
    let total = 0;
    for (let at = first; at < end; at++) total += values[at];
    return total / (end - first);
  });
}

/** The greatest neighbor or, with a `sign` of −1, the least. A window is searched anew only when it loses its best. */
function slidingExtreme(values: Float64Array, sign: 1 | -1): Float64Array {
  let best = -1;
  return sliding(values, NOISE_REACH, (first, end) => {
    const from = best < first ? (best = first) : end - 1;
    for (let at = from; at < end; at++) if (sign * values[at] >= sign * values[best]) best = at;
    return values[best];
  });
}

export function activityOf(sound: Sound): Activity {
  const size = Math.max(1, Math.round(FRAME_SECONDS * sound.rate));
  const bands = BANDS.map(({ from, to, brief, lasting }) => {
    const raw = bandPower(sound, from, to, size);
    // The least power within 1.5 s ignores the words. Taking the greatest of that in turn lets the estimate rise as
    // soon as a fan starts, and not 1.5 s later.
    const noise = slidingExtreme(slidingExtreme(slidingMean(raw, 3), -1), 1);
    return { raw, smooth: slidingMean(raw, 2), noise, brief: powerOf(brief), lasting: powerOf(lasting) };
  });
  const total = (key: 'raw' | 'noise'): Float64Array =>
    bands[0][key].map((_, frame) => sum(bands, (band) => band[key][frame]));
  const power = total('raw');
  const peak = max(power) ?? 0;
  const faintest = Math.max(peak / powerOf(RANGE_DB), powerOf(-100));
  return {
    frameSeconds: size / sound.rate,
    power,
    noise: total('noise'),
    isActive: (frame, noiseDepth = 0) =>
      bands.some(({ raw, smooth, noise, brief, lasting }) => {
        const floor = Math.min(noise[frame], peak / powerOf(noiseDepth));
        return raw[frame] > Math.max(faintest, floor * (smooth[frame] > floor * lasting ? lasting : brief));
      }),
  };
}
