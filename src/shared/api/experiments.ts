import { z } from 'zod';
import { type Pool, poolSchema } from '../project/experiment';
import type { PlanItem } from '../project/plan';
import type { View } from './analysis';
import { endpoint, nothing } from './endpoint';
import { comparisonReads } from './reads';

/** What goes with an experiment when it is removed. */
export interface Belongings {
  /** Each as a phrase: “2 designs with 80 items”. */
  lost: string[];
  hasResponses: boolean;
}

/** A view has an `item` if it has something for the paper. */
export type Comparison = Record<'agreement' | 'fits' | 'transfer', View & { item?: PlanItem }>;

export interface PoolChoices {
  /** The experiments that have responses. */
  candidates: { id: string; name: string; scale: string }[];
  /** Why the chosen ones cannot be pooled. */
  obstacle?: string;
  /** The participants' codes that more than one of them has. */
  sharedCodes: string[];
}

const name = z.string().trim().min(1).max(60);
const listReads = ['experiments', 'lastIds'] as const;

/** A call about one experiment is about the call's own. One that makes an experiment gives its id. */
export const experimentsApi = {
  add: endpoint(z.object({ name: name.optional() }), listReads).returns<string>(),
  duplicate: endpoint(z.object({ withResponses: z.boolean().default(true) }), [
    ...listReads,
    'recordings',
  ]).returns<string>(),
  rename: endpoint(z.object({ name }), ['experiments']).returns(),
  belongings: endpoint(nothing, ['experiments', 'recordings', 'figures']).returns<Belongings>(),
  remove: endpoint(nothing, ['experiments', 'recordings', 'figures']).returns(),
  /** Null unless two experiments have analyzed items. */
  compare: endpoint(nothing, comparisonReads).returns<Comparison | null>(),
  poolChoices: endpoint(poolSchema.pick({ sources: true }), ['experiments']).returns<PoolChoices>(),
  pool: endpoint(nothing, ['experiments']).returns<Pool>(),
  addPool: endpoint(poolSchema, listReads).returns<string>(),
  setPool: endpoint(poolSchema, ['experiments']).returns(),
};
