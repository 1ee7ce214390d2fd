/**
 * The tests keep every core busy with short jobs, so V8's helper threads and its costliest optimizing do not pay.
 * Without them the tests take a tenth to a fifth less time.
 */
export const V8_FLAGS = ['--single-threaded-gc', '--no-turbo-inlining'];
