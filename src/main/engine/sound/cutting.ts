import { max, quantile } from 'd3-array';
import { DEFAULT_PAUSE_MS, type Piece, type Span } from '../../../shared/sound/pieces';
import { type Activity, powerOf } from './activity';

/** Kept on either side of what was detected, since a sound starts and dies away below the noise. */
export const MARGIN_MS = 30;
/** A word is at least this long, and within this range of the recording's louder words. Clicks and breaths are not. */
const WORD = { seconds: 0.07, rangeDb: 25 };
/** A burst or an [s] can follow a closure that is longer than usual. */
const LONGEST_CLOSURE = 0.3;
/** Active frames this close together are one stretch. */
const JOINED_SECONDS = 0.06;

interface Stretch extends Span {
  peak: number;
}

function stretchesOf(activity: Activity, noiseDepth?: number): Stretch[] {
  const { power, frameSeconds } = activity;
  const stretches: Stretch[] = [];
  power.forEach((peak, frame) => {
    if (!activity.isActive(frame, noiseDepth)) return;
    const [start, end] = [frame * frameSeconds, (frame + 1) * frameSeconds];
    const last = stretches.at(-1);
    if (last && start - last.end < JOINED_SECONDS) Object.assign(last, { end, peak: Math.max(last.peak, peak) });
    else stretches.push({ start, end, peak });
  });
  return stretches;
}

const lengthOf = ({ start, end }: Span): number => end - start;

export const withMargins = <Some extends Span>(span: Some): Some => ({
  ...span,
  start: span.start - MARGIN_MS / 1000,
  end: span.end + MARGIN_MS / 1000,
});

/**
 * Cuts at the pauses. Only loud stretches can join up into one word, so that a breath or a click between two words does
 * not bridge their pause. A faint stretch goes to the word that it is close to, and is otherwise a dropped piece.
 */
export function findPieces(activity: Activity, pauseMs = DEFAULT_PAUSE_MS, noiseDepth?: number): Piece[] {
  const stretches = stretchesOf(activity, noiseDepth);
  const long = stretches.filter((stretch) => lengthOf(stretch) >= WORD.seconds);
  const weakest = (quantile(long, 0.8, ({ peak }) => peak) ?? 0) / powerOf(WORD.rangeDb);
  const isLoud = (stretch: Stretch): boolean => lengthOf(stretch) >= WORD.seconds && stretch.peak >= weakest;

  const words: Span[] = [];
  for (const { start, end } of stretches.filter(isLoud)) {
    const last = words.at(-1);
    if (last && start - last.end < pauseMs / 1000) last.end = end;
    else words.push({ start, end });
  }

  const pieces = words.map((word) => ({ ...word, isDropped: false }));
  let next = 0;
  for (const { start, end } of stretches.filter((stretch) => !isLoud(stretch))) {
    while (words[next]?.start < start) next++;
    const sinceLast = start - (words[next - 1]?.end ?? -Infinity);
    const untilNext = (words[next]?.start ?? Infinity) - end;
    // A faint sound just before a word, like the [s] of "stop", is part of it. A breath or a click lies further off.
    if (untilNext < Math.min(LONGEST_CLOSURE / 2, sinceLast)) pieces[next].start = Math.min(pieces[next].start, start);
    else if (sinceLast < LONGEST_CLOSURE) pieces[next - 1].end = Math.max(pieces[next - 1].end, end);
    else if (end - start >= WORD.seconds) pieces.push({ start, end, isDropped: true });
  }
  return pieces.sort((a, b) => a.start - b.start).map(withMargins);
}

/** A labeled interval without the silence at its ends. */
export function tightened<Some extends Span>(activity: Activity, interval: Some): Some {
  const { frameSeconds, power } = activity;
  let first = Math.max(0, Math.floor(interval.start / frameSeconds));
  let last = Math.min(power.length, Math.ceil(interval.end / frameSeconds)) - 1;
  while (first <= last && !activity.isActive(first)) first++;
  while (first < last && !activity.isActive(last)) last--;
  if (first > last) return interval;
  const { start, end } = withMargins({ start: first * frameSeconds, end: (last + 1) * frameSeconds });
  return { ...interval, start: Math.max(start, interval.start), end: Math.min(end, interval.end) };
}

/** A waveform to draw: the greatest amplitude in each few milliseconds, as a share of the greatest of all. */
export function outlineOf(samples: Float32Array, rate: number): Float32Array {
  const size = Math.ceil(rate / 400);
  const outline = new Float32Array(Math.ceil(samples.length / size));
  for (let at = 0; at < samples.length; at++) {
    const place = Math.floor(at / size);
    outline[place] = Math.max(outline[place], Math.abs(samples[at]));
  }
  const greatest = max(outline) || 1;
  // The root makes weak fricatives visible.
  return outline.map((value) => Math.sqrt(value / greatest));
}
