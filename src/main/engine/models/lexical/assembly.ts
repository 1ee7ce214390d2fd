import compiled from '../../../../../build/kernel';

export const VECTOR = 16;
const CACHE_LINE = 64;
const PAGE = 65_536;

type Name =
  | 'attach'
  | 'distances'
  | 'pass'
  | 'tally'
  | 'sumAtDecays'
  | 'attachNearest'
  | 'countNearest'
  | 'stepBothWays'
  | 'scaledProduct'
  | 'sumRows';

/** What assembly/kernel.ts exports. Its functions take numbers and addresses. */
interface Exports extends Record<Name, (...values: number[]) => number> {
  memory: WebAssembly.Memory;
}

let module: WebAssembly.Module | undefined;

/** The code of assembly/, with a memory of its own. */
export class Assembly {
  protected readonly exports: Exports;
  /** The first page is the code's own. */
  protected used = PAGE;

  constructor() {
    module ??= new WebAssembly.Module(Uint8Array.from(atob(compiled), (character) => character.charCodeAt(0)));
    this.exports = new WebAssembly.Instance(module).exports as unknown as Exports;
  }

  protected get buffer(): ArrayBuffer {
    return this.exports.memory.buffer;
  }

  protected allocate(bytes: number): number {
    const at = Math.ceil(this.used / CACHE_LINE) * CACHE_LINE;
    this.used = at + bytes;
    const missing = this.used - this.buffer.byteLength;
    if (missing > 0) this.exports.memory.grow(Math.ceil(missing / PAGE));
    return at;
  }
}
