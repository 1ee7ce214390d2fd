import { groups } from 'd3-array';
import type { ComposedReads } from '../../../shared/api/paper';
import { type Chapter, type Findings, type Paper, paragraphOf } from '../../../shared/findings';
import { blocksOf, documentOf, type Section } from '../../../shared/manuscript';
import type { Sections } from '../../../shared/project';
import { ownId } from '../../../shared/project/experiment';
import { DETAILS, standingOf } from '../../../shared/project/plan';
import { rString } from '../../../shared/r-code';
import { citedIn, withNeededLetters } from '../../../shared/references';
import { definitionsOf } from '../../../shared/score/definition';
import { parametersOf } from '../../engine/models/score-provenance';
import { version } from '../../files/package';
import { saidOnce } from './chapters';
import { distinctById, type Part } from './gather';
import { type Numbered, numbered } from './numbering';
import { mergeProvenance } from './provenance';
import { simulationFacts, simulationNotice } from './simulated';

const EXPLORATORY =
  'The analyses in this section were not planned. They are exploratory, and their p values are not adjusted for the number of analyses.';

const all = <Key extends 'methods' | 'results' | 'scores' | 'data' | 'references' | 'provenance' | 'rCode'>(
  parts: Part[],
  key: Key,
): Findings[Key] => [...new Set(parts.flatMap((part): unknown[] => part[key]))] as Findings[Key];

const headingOf = ({ place }: Part): string =>
  typeof place === 'object' ? place.name : place === 'comparison' ? 'Comparison of the experiments' : '';

/** A paragraph for each part of the design and the data, and one for all the analyses. */
function methodsOf(parts: Part[]): string[] {
  const isAnalysis = ({ item, results }: Part): boolean => !!item && results.length > 0;
  const [analyses, others] = [true, false].map((is) =>
    all(
      parts.filter((part) => isAnalysis(part) === is),
      'methods',
    ),
  );
  return [...others, ...paragraphOf(...analyses)];
}

/** A line of type is too short for a paragraph, so it ends the one before it or starts the next. */
function runTogether(paragraphs: string[]): string[] {
  const LINE = 90;
  return paragraphs.reduce<string[]>((kept, text) => {
    const last = kept.at(-1);
    return last && Math.min(last.length, text.length) < LINE ? kept.with(-1, `${last} ${text}`) : [...kept, text];
  }, []);
}

/** What goes before the experiments, under no heading, and then a chapter for each where there are several. */
function chaptersOf(parts: Part[], hasSeveral: boolean): Chapter[] {
  const [opening, ...rest] = groups(parts, (part) => (hasSeveral ? headingOf(part) : '')).map(([heading, own]) => ({
    heading,
    methods: methodsOf(own),
    results: own.flatMap(({ results }) => results),
  }));
  const isComparison = ({ heading }: Chapter): boolean =>
    parts.some((part) => part.place === 'comparison' && headingOf(part) === heading);
  return opening ? [opening, ...saidOnce(rest.filter((own) => !isComparison(own))), ...rest.filter(isComparison)] : [];
}

const captions = ({ figures }: Numbered): Section => ({
  heading: figures[0]?.number.startsWith('S') ? 'Supplementary figures' : 'Figure captions',
  blocks: blocksOf(figures.map(({ number, name }) => `Figure ${number}. ${name.replace(/\.?$/, '.')}`)),
});

/** Code written for one experiment finds its tables under their own ids. */
function rCodeOf(parts: Part[]): string[] {
  const places = groups(parts, ({ place }) => (typeof place === 'object' ? place.id : place));
  const withCode = places.map(([, own]) => own).filter((own) => all(own, 'rCode').length > 0);
  const isRenamed = withCode.length > 1 || all(parts, 'data').some(({ id }) => id !== ownId(id));
  const opening = (own: Part[]): string[] => {
    const tables = distinctById(all(own, 'data')).map(
      ({ id }) => `  ${rString(ownId(id))} = all_tables[[${rString(id)}]]`,
    );
    return own[0].place === 'comparison'
      ? []
      : [`cat("\\n====", ${rString(headingOf(own[0]))}, "====\\n")\ntables <- list(\n${tables.join(',\n')}\n)`];
  };
  return isRenamed
    ? ['all_tables <- tables', ...withCode.flatMap((own) => [...opening(own), ...all(own, 'rCode')])]
    : all(parts, 'rCode');
}

/** The paper that the plan asks for: what was planned in the text, what is exploratory in a supplement. */
export function compose(found: Part[], { plan, figures, models, experiments }: Sections<ComposedReads>): Paper {
  const standing = ({ item }: Part): string => (item ? standingOf(plan, item) : 'planned');
  const [planned, exploratory] = ['planned', 'exploratory'].map((wanted) =>
    found.filter((part) => standing(part) === wanted),
  );
  const isDetail = ({ item }: Part): boolean => item?.id === DETAILS.id;
  const main = numbered(
    planned,
    '',
    figures.figures.filter(({ panels }) => panels.length > 0),
  );
  const extra = numbered([...exploratory.filter(isDetail), ...exploratory.filter((part) => !isDetail(part))], 'S');
  const analyses = extra.parts.filter((part) => !isDetail(part));

  // The scores are defined once, after the lexicon that they were trained on.
  const [lexicon, ...others] = main.parts;
  const defined = all(planned, 'scores');
  const opening = { ...lexicon, methods: paragraphOf(...(lexicon?.methods ?? []), ...definitionsOf(defined)) };
  const chapters = chaptersOf(lexicon ? [opening, ...others] : [], experiments.length > 1);
  chapters[0]?.methods.push(`All computations were done in Blafe ${version}.`);
  if (analyses.length > 0)
    chapters
      .findLast(({ results }) => results.length > 0)
      ?.results.push('Exploratory analyses are reported in the supplement.');

  const undefinedScores = all(analyses, 'scores').filter(({ id }) => defined.every((score) => score.id !== id));
  const details = chaptersOf(extra.parts.filter(isDetail), experiments.length > 1);
  const explored = analyses.map(({ item, methods, results }) => ({
    heading: [item?.experiment, item?.label].filter(Boolean).join(': '),
    methods,
    results,
  }));
  if (analyses.length > 0)
    explored.unshift({
      heading: '',
      methods: paragraphOf(EXPLORATORY, ...definitionsOf(undefinedScores)),
      results: [],
    });

  const simulations = simulationFacts(experiments);
  const notice = simulationNotice(experiments);
  chapters[0]?.methods.unshift(...paragraphOf(...notice, ...simulations.map(([, simulation]) => simulation)));
  if (chapters.some(({ results }) => results.length > 0)) chapters[0].results.unshift(...notice);
  explored[0]?.methods.unshift(...notice);

  const reported = [...main.parts, ...extra.parts];
  const sources = [...all(reported, 'references'), ...all(reported, 'scores').flatMap(({ references }) => references)];
  const cited = (own: Chapter[], { tables }: Numbered): Paper['references'] =>
    citedIn(
      [...own.flatMap(({ methods, results }) => [...methods, ...results]), ...tables.map(({ note = '' }) => note)],
      sources,
    );
  const [inText, inSupplement] = [cited(chapters, main), cited([...details, ...explored], extra)];
  const references = cited([...chapters, ...details, ...explored], {
    ...main,
    tables: [...main.tables, ...extra.tables],
  });
  const lettered = withNeededLetters(references);
  const section = (heading: string, own: Chapter[], ...keys: ('methods' | 'results')[]): Section => ({
    heading,
    blocks: own.flatMap((chapter) =>
      blocksOf(keys.flatMap((key) => runTogether(chapter[key])).map(lettered.text), chapter.heading),
    ),
  });
  return {
    text: documentOf(
      [section('Methods', chapters, 'methods'), section('Results', chapters, 'results'), captions(main)],
      inText.map(lettered.work),
    ),
    supplement: documentOf(
      [
        section('Supplementary methods', details, 'methods'),
        section('Exploratory analyses', explored, 'methods', 'results'),
        captions(extra),
      ],
      inSupplement.map(lettered.work),
    ),
    tables: [...main.tables, ...extra.tables],
    figures: [...main.figures, ...extra.figures],
    data: distinctById(all(reported, 'data')),
    references: references.map(lettered.work),
    provenance: mergeProvenance([...all(reported, 'provenance'), ...parametersOf(models), ...simulations]),
    rCode: rCodeOf(found.filter((part) => standing(part) !== 'omitted')),
  };
}
