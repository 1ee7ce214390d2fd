import { group, groups, sort } from 'd3-array';
import { type Findings, paragraphOf } from '../../../shared/findings';
import { listed } from '../../../shared/format';
import { allOf, headingOf, type Part } from './part';

/** The text about one experiment, or about several together. */
export interface Chapter extends Pick<Findings, 'methods' | 'results'> {
  heading: string;
}

/** Its sentences, each of which can move alone. In “A model was fitted. It had slopes.”, the two must stay together. */
const statementsIn = (paragraph: string): string[] =>
  paragraph.split(/(?<=\.) (?=[A-Z\d])(?!(?:It|Its|They|Their|This|These|We|Predictors|Factors)\b)/);

/** Moves what the methods of several experiments share under a heading that names them all. */
export function saidOnce(chapters: Chapter[]): Chapter[] {
  const statements = chapters.flatMap(({ heading, methods }) =>
    methods.flatMap((paragraph) => statementsIn(paragraph).map((text) => ({ heading, paragraph, text }))),
  );
  const kept = [...group(statements, ({ text }) => text).values()].flatMap((alike) => {
    const owners = [...new Set(alike.map(({ heading }) => heading))];
    return (owners.length > 1 ? alike.slice(0, 1) : alike).map((statement) => ({ statement, owners }));
  });
  const byHeading = group(
    sort(kept, ({ statement }) => statements.indexOf(statement)),
    ({ owners }) => listed(owners),
  );
  const methodsUnder = (heading: string): string[] =>
    [...group(byHeading.get(heading) ?? [], ({ statement }) => statement.paragraph).values()].map((paragraph) =>
      paragraph.map(({ statement }) => statement.text).join(' '),
    );
  const shared = [...byHeading].filter(([, [{ owners }]]) => owners.length > 1);
  return [
    ...chapters.map((own) => ({ ...own, methods: methodsUnder(own.heading) })),
    ...sort(shared, ([, [{ owners }]]) => -owners.length).map(([heading]) => ({
      heading,
      methods: methodsUnder(heading),
      results: [],
    })),
  ];
}

/** A paragraph for each part of the design and the data, and one for all the analyses. */
function methodsOf(parts: Part[]): string[] {
  const analyses = parts.filter(({ item, results }) => item && results.length > 0);
  const others = parts.filter((part) => !analyses.includes(part));
  return [...allOf(others, 'methods'), ...paragraphOf(...allOf(analyses, 'methods'))];
}

/** What goes before the experiments, under no heading, and then a chapter for each where there are several. */
export function chaptersOf(parts: Part[], hasSeveral: boolean): Chapter[] {
  const chapter = (heading: string, own: Part[]): Chapter => ({
    heading,
    methods: methodsOf(own),
    results: own.flatMap(({ results }) => results),
  });
  if (!hasSeveral) return [chapter('', parts)];
  const at = (isThere: (place: Part['place']) => boolean): Chapter[] =>
    groups(
      parts.filter(({ place }) => isThere(place)),
      headingOf,
    ).map(([heading, own]) => chapter(heading, own));
  return [
    at((place) => place === 'opening').at(0) ?? chapter('', []),
    ...saidOnce(at((place) => typeof place === 'object')),
    ...at((place) => place === 'comparison'),
  ];
}
