import { mean } from 'd3-array';
import type { Span } from '../../../shared/sound/pieces';
import { encodeWav, meanSquare, secondsOf, type Sound } from '../../../shared/sound/wav';
import { type Activity, activityOf, powerOf } from './activity';
import { findPieces, MARGIN_MS, withMargins } from './cutting';

const PADDING_MS = 50;
const FADE_MS = 5;
/** Speech peaks up to about 22 dB above its RMS, so this level leaves room for every word. */
const LEVEL_DB = -26;
const PEAK_DB = -1;
/** A steady hiss that is shorter than this may be an [f], and not the room. */
const LONGEST_FRICATIVE = 0.25;
/** How far below a vowel the weakest speech lies, in dB. */
const SPEECH_RANGE = 48;
const NOISY_DB = 25;
const SILENT_DB = -70;

export interface Prepared {
  wav: Uint8Array;
  /** Without the padding. */
  durationMs: number;
  /** What is wrong with it, each to follow its name: “is clipped”. */
  flags: string[];
}

export const preparationInBrief = `Recordings were trimmed, scaled to an RMS level of −${-LEVEL_DB} dB re full scale, and padded with ${PADDING_MS} ms of silence at each end.`;

export const preparationMethods =
  `Each recording was trimmed to ${MARGIN_MS} ms beyond the first and last sound that stood out from the background ` +
  `noise in any of four frequency bands, unless its boundaries were set by hand. It was scaled to an RMS level of ` +
  `−${-LEVEL_DB} dB re full scale, or less where a peak would have passed −${-PEAK_DB} dB, and padded with ` +
  `${PADDING_MS} ms of silence at each end. Durations are those of the trimmed recordings, without the padding.`;

/** Three samples in a row at full scale are a flattened peak. A file that was only normalized touches it once. */
function isClipped(samples: Float32Array): boolean {
  let run = 0;
  return samples.some((sample) => (run = Math.abs(sample) >= 0.995 ? run + 1 : 0) >= 3);
}

/** A span of a sound, faded in and out beyond its ends, at the common level, and padded. */
export function prepareSpan({ samples, rate }: Sound, span: Span, activity?: Activity): Prepared {
  const [first, last, fade, padding] = [span.start, span.end, FADE_MS / 1000, PADDING_MS / 1000].map((seconds) =>
    Math.round(seconds * rate),
  );
  const original = samples.subarray(Math.max(0, first), last);
  const offset = mean(original) ?? 0;
  const length = last - first;
  const padded = new Float32Array(length + 2 * padding);
  let peak = 0;
  for (let at = Math.max(0, first - fade); at < Math.min(samples.length, last + fade); at++) {
    const value = (samples[at] - offset) * Math.min(1, (at - first + fade) / fade, (last + fade - at) / fade);
    padded[at - first + padding] = value;
    peak = Math.max(peak, Math.abs(value));
  }
  const power = meanSquare(padded.subarray(padding, padding + length));
  const wanted = power > 0 ? Math.sqrt(powerOf(LEVEL_DB) / power) : 0;
  const gain = Math.min(wanted, Math.sqrt(powerOf(PEAK_DB)) / peak);
  const noise = activity?.noise[Math.floor((span.start + span.end) / 2 / activity.frameSeconds)] ?? 0;
  const flags = [
    isClipped(original) && 'is clipped',
    power < noise * powerOf(NOISY_DB) && 'is noisy',
    gain < wanted && 'has a sharp peak, so it stays softer than the others',
  ];
  return {
    wav: encodeWav({ samples: padded.map((value) => value * gain), rate }),
    durationMs: Math.round((1000 * length) / rate),
    flags: flags.filter((flag) => flag !== false),
  };
}

/** Trims and prepares the recording of one item. Undefined if it is silent. */
export function prepareWhole(sound: Sound): Prepared | undefined {
  const activity = activityOf(sound);
  if (!activity.power.some((power) => power > powerOf(SILENT_DB))) return undefined;
  const seconds = secondsOf(sound);
  const spoken = (noiseDepth?: number): Span | undefined => {
    const words = findPieces(activity, undefined, noiseDepth).filter(({ isDropped }) => !isDropped);
    return words.length > 0 ? { start: words[0].start, end: words[words.length - 1].end } : undefined;
  };
  const span = spoken();
  if (span && Math.max(span.start, seconds - span.end) >= LONGEST_FRICATIVE) return prepareSpan(sound, span, activity);
  // The file may be cut closely already, so only what is too faint for speech goes.
  const close = spoken(SPEECH_RANGE) ?? withMargins({ start: 0, end: seconds });
  const prepared = prepareSpan(sound, close);
  return span ? prepared : { ...prepared, flags: [...prepared.flags, 'has no word that stands out from the noise'] };
}
