import type { Findings } from '../../../shared/findings';
import type { Experiment } from '../../../shared/project/experiment';

/** Findings with their place in the paper: before the experiments, in one of them, or after them all. */
export type Part = Findings & { place: 'opening' | Pick<Experiment, 'id' | 'name'> | 'comparison' };

export const headingOf = ({ place }: Part): string =>
  typeof place === 'object' ? place.name : place === 'comparison' ? 'Comparison of the experiments' : '';

type List = Exclude<keyof Findings, 'item' | 'figure'>;

/** One kind of thing from all the parts, each once, though two analyses may show the same plot or need the same table. */
export function allOf<Key extends List>(parts: Part[], key: Key): Findings[Key] {
  const all = parts.flatMap((part): (string | object)[] => part[key]);
  return [
    ...new Map(all.map((one) => [typeof one === 'object' && 'id' in one ? one.id : one, one])).values(),
  ] as Findings[Key];
}
