import type { Freshness, Turnover } from '../../../shared/api/design';
import type { DesignReads, ScoreReads } from '../../../shared/api/reads';
import { type Description, isTrait, scoresUsed } from '../../../shared/design/description';
import { designById } from '../../../shared/design/lookup';
import { type Stimulus, stimuliOf } from '../../../shared/design/stimuli';
import { InputError } from '../../../shared/errors';
import type { Design, Origin } from '../../../shared/project/designs';
import { candidateColumns } from '../../../shared/score/column-scores';
import { withStoredIds } from '../../engine/design/items/ids';
import { scoreIds } from '../../engine/models/score-names';
import type { Made, Setting } from './tasks';
import type { Context } from '../context';
import { preparedModels } from '../score/prepared-models';
import { editDesign } from './store';

async function settingWith(context: Context<ScoreReads>, description: Description, ids: string[]): Promise<Setting> {
  const { language, models: stored } = context.sections;
  const columns = candidateColumns(stored, description);
  const taken = columns.find(({ id }) => isTrait(id) || scoreIds(stored).includes(id));
  if (taken) throw new InputError(`The candidates’ column “${taken.id}” has the name of another score. Rename it.`);
  const models = columns.length > 0 ? { ...stored, columns } : stored;
  return {
    language,
    models: await preparedModels(context, ids, { language, models }),
    ...(columns.length > 0 && { listing: description }),
  };
}

export function settingFor(
  context: Context<ScoreReads>,
  description: Description,
  ...more: string[]
): Promise<Setting> {
  return settingWith(context, description, [...scoresUsed(description), ...more]);
}

export async function taskInput(
  context: Context<ScoreReads>,
  design: Design,
  description: Description,
): Promise<Setting & { design: Design }> {
  return { ...(await settingFor(context, description)), design };
}

/** The description and seed that a design's stimuli were made from, which the user may have changed since. */
export function madeFrom(design: Design): Pick<Origin, 'description' | 'seed'> {
  return design.origin ?? design;
}

interface Remaking {
  label: string;
  basis: (design: Design) => Pick<Origin, 'description' | 'seed'>;
  make: (input: Setting & { design: Design }) => Promise<Made>;
  /** The id of the item that the user gave up. */
  given?: string;
  /** Whether that item must not come back. */
  isSwap?: boolean;
}

/** Stores new stimuli. */
export async function remake(context: Context<DesignReads>, id: string, remaking: Remaking): Promise<Turnover> {
  const design = designById(context.sections, id);
  const { description, seed } = remaking.basis(design);
  const {
    stimuli: made,
    provenance,
    ...record
  } = await remaking.make(await taskInput(context, { ...design, seed }, description));
  // Another call changed the items meanwhile, and its work must not be lost.
  if (designById(context.sections, id).stimuli !== design.stimuli) return remake(context, id, remaking);
  const before = stimuliOf(design);
  const given = before.find((item) => item.id === remaking.given);
  const dropped = given && remaking.isSwap ? [given.segments] : [];
  const stimuli = withStoredIds(made, design, context.sections.designs.list);
  editDesign(context, id, remaking.label, {
    stimuli,
    seed,
    origin: { ...record, description, seed, provenance: [...provenance, ['Seed', String(seed)]] },
    swappedOut: [...design.swappedOut, ...dropped],
  });
  const [old, present] = [new Set(design.stimuli.id), new Set(stimuli.id)];
  const isAskedFor = (item: Stimulus): boolean => item === given || (item.frame !== '' && item.frame === given?.frame);
  return {
    added: stimuli.spelling.filter((_, row) => !old.has(stimuli.id[row])),
    displaced: before.filter((item) => !present.has(item.id) && !isAskedFor(item)).map(({ spelling }) => spelling),
  };
}

export async function freshnessIn(context: Context<ScoreReads>, design: Design): Promise<Freshness> {
  // A variant that has since been removed is for the task to report.
  const known = scoreIds(context.sections.models);
  const ids = design.stimuli.scores.map(({ name }) => name).filter((id) => known.includes(id));
  return context.run('design.freshness', {
    ...(await settingWith(context, madeFrom(design).description, ids)),
    design,
  });
}
