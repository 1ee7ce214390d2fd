import compiled from '../../../../../build/mixed';
import { InputError } from '../../../../shared/errors';

const PAGE = 65_536;
const MAX_BYTES = 32_767 * PAGE;
/** A memory never shrinks, so a larger one is dropped after its fit. */
const KEPT_BYTES = 64 * 2 ** 20;

/** Arrays in the workspace. The kernel takes their `byteOffset`. */
export type Doubles = Float64Array<SharedArrayBuffer>;
export type Integers = Int32Array<SharedArrayBuffer>;

type OfSystem = 'factorPanel' | 'invertPanel' | 'solvePanels';
type OfLoadings = 'addLoading' | 'addPull' | 'pullOnLoading' | 'toEffects' | 'toRows' | 'weighPull';
type OfLogit = 'evaluateLogit' | 'slopesByCut' | 'weightSlopes';

interface Kernel extends Record<OfSystem | OfLoadings | OfLogit, (...values: number[]) => number> {
  memory: { buffer: SharedArrayBuffer; grow(pages: number): void };
}

// A thread shares one WebAssembly memory among its fits. Each memory reserves gigabytes of address space, and Electron
// soon runs out.
let instance: Kernel | undefined;
/** The first page holds the kernel's own data. */
let used = PAGE;

/** The code of assembly/mixed/. */
export function kernel(): Kernel {
  return (instance ??= new WebAssembly.Instance(
    new WebAssembly.Module(Uint8Array.from(atob(compiled), (character) => character.charCodeAt(0))),
  ).exports as unknown as Kernel);
}

function allocate(bytes: number): [SharedArrayBuffer, number] {
  const { memory } = kernel();
  const [at, capacity] = [Math.ceil(used / 16) * 16, memory.buffer.byteLength];
  if (at + bytes > MAX_BYTES) throw new InputError('The model needs over 2 GB of memory. Use fewer random slopes.');
  used = at + bytes;
  if (used > capacity) memory.grow(Math.ceil((used - capacity) / PAGE));
  return [memory.buffer, at];
}

/** A new array of zeros in the workspace. */
export const doubles = (length: number): Doubles => new Float64Array(...allocate(8 * length), length).fill(0);

export function integersOf(values: ArrayLike<number>): Integers {
  const integers = new Int32Array(...allocate(4 * values.length), values.length);
  integers.set(values);
  return integers;
}

/** Runs `work` and then frees the arrays that it allocated, so its result must not refer to any. */
export function inWorkspace<Result>(work: () => Result): Result {
  const before = used;
  try {
    return work();
  } finally {
    if (before === PAGE && used > KEPT_BYTES) instance = undefined;
    used = before;
  }
}
