import { groups } from 'd3-array';
import { ownId } from '../../../shared/project/experiment';
import { rString } from '../../../shared/r-code';
import { allOf, headingOf, type Part } from './part';

/** An experiment's code asks for `tables[["ratings"]]`, which in the archive may be "ratings@2". */
function withOwnTables(parts: Part[]): string[] {
  const tables = allOf(parts, 'data').map(({ id }) => `  ${rString(ownId(id))} = all_tables[[${rString(id)}]]`);
  const opening = `cat("\\n====", ${rString(headingOf(parts[0]))}, "====\\n")\ntables <- list(\n${tables.join(',\n')}\n)`;
  return [...(parts[0].place === 'comparison' ? [] : [opening]), ...allOf(parts, 'rCode')];
}

export function rCodeOf(parts: Part[]): string[] {
  const places = groups(parts, ({ place }) => (typeof place === 'object' ? place.id : place))
    .map(([, own]) => own)
    .filter((own) => allOf(own, 'rCode').length > 0);
  const isFirstAlone = places.length < 2 && allOf(parts, 'data').every(({ id }) => id === ownId(id));
  return isFirstAlone ? allOf(parts, 'rCode') : ['all_tables <- tables', ...places.flatMap(withOwnTables)];
}
