import { z } from 'zod';
import type { SectionName } from '../project';

/** One call of the API. The input is checked on arrival; the output is plain data, with bytes as Uint8Array. */
export interface Endpoint<
  Input extends z.ZodType = z.ZodType,
  Reads extends SectionName = SectionName,
  Output = unknown,
> {
  input: Input;
  /** Its handler sees these sections and no others, and a screen asks again when one of them changes. */
  reads: readonly Reads[];
  /** Carries the type only. */
  output?: Output;
}

/** @example endpoint(z.object({ word: z.string() }), ['language']).returns<number>() */
export function endpoint<Input extends z.ZodType, Reads extends SectionName = never>(
  input: Input,
  reads: readonly Reads[] = [],
): { returns<Output = void>(): Endpoint<Input, Reads, Output> } {
  return { returns: () => ({ input, reads }) };
}

/** The input of a call that takes none. */
export const nothing = z.object({});

export type OutputOf<E> = E extends Endpoint<z.ZodType, SectionName, infer Output> ? Output : never;
export type ReadsOf<E> = E extends { reads: readonly (infer Reads extends SectionName)[] } ? Reads : never;
