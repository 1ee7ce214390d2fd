import { type Findings, noFindings } from '../../../shared/findings';
import type { Context } from '../context';

export function findings({ sections }: Context<'responses'>): Promise<Findings[]> {
  const { pooling } = sections.responses;
  return Promise.resolve(pooling ? [{ ...noFindings, methods: [pooling] }] : []);
}
