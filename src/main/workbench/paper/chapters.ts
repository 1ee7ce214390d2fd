import { group, sort } from 'd3-array';
import type { Chapter } from '../../../shared/findings';
import { listed } from '../../../shared/format';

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
