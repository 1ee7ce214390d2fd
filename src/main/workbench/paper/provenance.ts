import type { DesignReads, ScoreReads } from '../../../shared/api/reads';
import type { Provenance } from '../../../shared/files';
import type { Design } from '../../../shared/project/designs';
import { version } from '../../files/package';
import type { Context } from '../context';
import { findings as lexiconFindings } from '../lexicon/findings';

/** Blafe's version, then each fact once. */
export function mergeProvenance(facts: Provenance): Provenance {
  const all: Provenance = [['Blafe', version], ...facts];
  return [...new Map(all.map((fact) => [fact.join('\n'), fact])).values()];
}

/** What made a single table or plot: the version, lexicon, parameters and seeds. It computes no result. */
export async function provenanceWith(
  context: Context<ScoreReads>,
  designs: Design[],
  scores?: readonly string[],
): Promise<Provenance> {
  // Loaded here, so that reading ratings does not wait for the models.
  const { parametersOf } = await import('../../engine/models/score-provenance');
  const { models } = context.sections;
  const seeds = designs.flatMap(({ name, origin }): Provenance =>
    origin ? [[`Seed of ${name}`, String(origin.seed)]] : [],
  );
  return mergeProvenance([
    ...(await lexiconFindings(context))[0].provenance,
    ...parametersOf(models, scores),
    ...seeds,
  ]);
}

/** With the seeds of the call's own experiment. */
export function provenanceOf(context: Context<DesignReads>, scores?: readonly string[]): Promise<Provenance> {
  return provenanceWith(context, context.sections.designs.list, scores);
}
