import { decode, encode, ExtensionCodec } from '@msgpack/msgpack';
import type { Failure } from '../errors';
import type { Drafts } from '../project/drafts';
import type { ProjectStatus } from './project';

export type PageMessage =
  /** A call that carries what the user typed is finished even if its page closes. */
  | { type: 'call'; id: number; method: string; input: unknown; experiment?: string; isTyping?: boolean }
  | { type: 'cancel'; id: number }
  | { type: 'flushed' };

/** What a native menu asks the page to do. */
export type MenuCommand = 'new' | 'open' | 'save' | 'saveAs' | 'undo' | 'redo' | 'back' | 'forward' | 'manual';

export type HostMessage =
  | { type: 'result'; id: number; output?: unknown }
  | { type: 'failure'; id: number; failure: Failure }
  | { type: 'progress'; id: number; fraction: number; label?: string }
  /** The first status of each project brings its drafts. */
  | { type: 'status'; status: ProjectStatus; drafts?: Drafts }
  /** Asks the page to hand over what is being typed, and to answer `flushed` when the project has it. */
  | { type: 'flush' }
  | { type: 'menu'; command: MenuCommand };

/** All that the desktop's preload script gives the page. */
export interface DesktopBridge {
  send(bytes: Uint8Array): void;
  listen(receive: (bytes: Uint8Array) => void): void;
}

// MessagePack carries bytes, NaN and Infinity, which JSON cannot. Left alone it would turn number arrays into bytes.
const extensionCodec = new ExtensionCodec();
[Float64Array, Float32Array, Int32Array, Uint32Array, Uint16Array].forEach((Numbers, type) =>
  extensionCodec.register({
    type,
    encode: (value) =>
      value instanceof Numbers ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : null,
    decode: (bytes) => new Numbers(Uint8Array.from(bytes).buffer),
  }),
);

export function encodeMessage(message: PageMessage | HostMessage): Uint8Array<ArrayBuffer> {
  return encode(message, { extensionCodec, ignoreUndefined: true });
}

export function decodeMessage(bytes: Uint8Array): unknown {
  return decode(bytes, { extensionCodec });
}
