/** One channel, from −1 to 1. */
export interface Sound {
  samples: Float32Array;
  rate: number;
}

export const secondsOf = ({ samples, rate }: Sound): number => samples.length / rate;

export function meanSquare(samples: Float32Array): number {
  let total = 0;
  for (let at = 0; at < samples.length; at++) total += samples[at] * samples[at];
  return total / (samples.length || 1);
}

/** Takes one channel, since a mix would add an unused microphone's noise, and could cancel the voice. */
export function loudestChannel(channels: Float32Array[], rate: number): Sound {
  const powers = channels.map(meanSquare);
  return { samples: channels[powers.indexOf(Math.max(...powers))], rate };
}

const HEADER = 44;

/** 16-bit PCM, which every platform plays. */
export function encodeWav({ samples, rate }: Sound): Uint8Array {
  const bytes = new Uint8Array(HEADER + 2 * samples.length);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF____WAVEfmt \x10\0\0\0\x01\0\x01\0________\x02\0\x10\0data'));
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(24, rate, true);
  view.setUint32(28, 2 * rate, true);
  view.setUint32(40, bytes.length - HEADER, true);
  for (let at = 0; at < samples.length; at++)
    view.setInt16(HEADER + 2 * at, Math.round(32767 * Math.max(-1, Math.min(1, samples[at]))), true);
  return bytes;
}
