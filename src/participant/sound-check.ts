import { roundsToPass } from '../shared/participant';
import { numbered, optionRow } from './answers';
import type { Context } from './context';
import { button, paragraph, show, showForm } from './elements';
import type { Cells } from './run';
import { decode, play, speaker } from './sound';
import { wait } from './waiting';

/** The tones of Woods et al. (2017), in hertz and seconds. */
const TONE = { pitch: 200, length: 1, ramp: 0.1, gap: 0.5 };
/** Gains at the left and the right ear. Loudspeakers cancel the tone in opposite phase, which then seems the quietest. */
const [QUIET, PLAIN, OPPOSED] = [
  [0.5, 0.5],
  [1, 1],
  [1, -1],
];
const NOISE_SECONDS = 2;
/** The RMS amplitude to use if the first recording cannot be read. */
const USUAL_LEVEL = 0.05;

const rms = (samples: Float32Array): number =>
  Math.sqrt(samples.reduce((total, sample) => total + sample ** 2, 0) / samples.length);

/** The checks are as loud as the words, so that the volume which suits them suits the study. */
async function levelOfWords(audio: AudioContext, { words }: Context): Promise<number> {
  const first = await decode(audio, words[0]).catch(() => undefined);
  return (first && rms(first.getChannelData(0))) || USUAL_LEVEL;
}

function noise(audio: AudioContext, level: number): AudioBuffer {
  const buffer = audio.createBuffer(1, NOISE_SECONDS * audio.sampleRate, audio.sampleRate);
  // A low-pass filter. White noise would hiss, and seem louder than speech at the same level.
  let last = 0;
  const samples = buffer.getChannelData(0).map(() => (last = 0.95 * last + Math.random() - 0.5));
  const gain = level / rms(samples);
  buffer.getChannelData(0).set(samples.map((sample) => sample * gain));
  return buffer;
}

function tones(audio: AudioContext, level: number, gains: number[][]): AudioBuffer {
  const { pitch, length, ramp, gap } = TONE;
  const rate = audio.sampleRate;
  const buffer = audio.createBuffer(2, Math.ceil((3 * length + 2 * gap) * rate), rate);
  const tone = new Float32Array(length * rate).map((_, sample) => {
    const time = sample / rate;
    const fade = Math.sin((Math.PI / 2) * Math.min(1, time / ramp, (length - time) / ramp)) ** 2;
    return Math.SQRT2 * level * fade * Math.sin(2 * Math.PI * pitch * time);
  });
  gains.forEach((ears, place) => {
    const start = Math.floor(place * (length + gap) * rate);
    ears.forEach((gain, ear) =>
      buffer.getChannelData(ear).set(
        tone.map((sample) => gain * sample),
        start,
      ),
    );
  });
  return buffer;
}

/** The volume, and then the headphones. Someone who fails goes on, and the results say so. */
export async function soundCheck(context: Context): Promise<Cells> {
  const { wording, settings, jsPsych } = context;
  try {
    const audio = await speaker(context);
    const level = await levelOfWords(audio, context);
    let playing: ReturnType<typeof play> | undefined;
    const sample = button(wording.play, () => {
      playing?.stop();
      playing = play(audio, noise(audio, level));
    });
    await showForm(context, [paragraph(wording.volume, 'prose'), sample]);
    playing?.stop();

    let correct = 0;
    for (let round = 0; round < settings.headphoneRounds; round++) {
      const order = jsPsych.randomization.shuffle([QUIET, PLAIN, OPPOSED]);
      const row = optionRow(context, numbered(3));
      show(
        context,
        paragraph(wording.headphones),
        paragraph(`${round + 1} / ${settings.headphoneRounds}`),
        row.element,
      );
      await wait(settings.pauseMs);
      await play(audio, tones(audio, level, order)).ended;
      if ((await row.answer())?.index === order.indexOf(QUIET)) correct++;
    }
    if (settings.headphoneRounds === 0) return {};
    return { sound_check_failed: Number(correct < roundsToPass(settings.headphoneRounds)) };
  } catch {
    return { sound_check_failed: 1 };
  }
}
