import type { ComposedReads } from '../../../shared/api/paper';
import { type Paper, paragraphOf } from '../../../shared/findings';
import { type Draft, typeset } from '../../../shared/manuscript';
import type { Sections } from '../../../shared/project';
import { DETAILS, type Standing, standingOf } from '../../../shared/project/plan';
import { definitionsOf } from '../../../shared/score/definition';
import { parametersOf } from '../../engine/models/score-provenance';
import { version } from '../../files/package';
import { type Chapter, chaptersOf } from './chapters';
import { type Numbered, numbered } from './numbering';
import { allOf, type Part } from './part';
import { mergeProvenance } from './provenance';
import { rCodeOf } from './r-code';
import { simulationFacts, simulationNotice } from './simulated';

type Experiments = Sections<'experiments'>['experiments'];

const EXPLORATORY =
  'The analyses in this section were not planned. They are exploratory, and their p values are not adjusted for the number of analyses.';

/** The characters in a line of type, which is too little for a paragraph. */
const LINE = 90;

const isDetail = ({ item }: Part): boolean => item?.id === DETAILS.id;

/** A short paragraph ends the one before it, or starts the next. */
function runTogether(paragraphs: string[]): string[] {
  return paragraphs.reduce<string[]>((kept, text) => {
    const last = kept.at(-1);
    return last && Math.min(last.length, text.length) < LINE ? kept.with(-1, `${last} ${text}`) : [...kept, text];
  }, []);
}

function section(heading: string, chapters: Chapter[], key: 'methods' | 'results'): Draft['sections'][0] {
  return { heading, passages: chapters.map((own) => ({ heading: own.heading, paragraphs: runTogether(own[key]) })) };
}

function draftOf(sections: Draft['sections'], captionsHeading: string, { figures, tables }: Numbered): Draft {
  const paragraphs = figures.map(({ number, name }) => `Figure ${number}. ${name.replace(/\.?$/, '.')}`);
  return {
    sections: [...sections, { heading: captionsHeading, passages: [{ paragraphs }] }],
    notes: tables.flatMap(({ note }) => note ?? []),
  };
}

function mainText(main: Numbered, experiments: Experiments, hasExploratory: boolean): Draft {
  // The scores are defined once, after the lexicon that they were trained on, which is the first part.
  const definitions = definitionsOf(allOf(main.parts, 'scores'));
  const parts = main.parts.map((part, at) =>
    at > 0 ? part : { ...part, methods: paragraphOf(...part.methods, ...definitions) },
  );
  const chapters = chaptersOf(parts, experiments.length > 1);
  const [opening] = chapters;
  const notice = simulationNotice(experiments);
  opening.methods.unshift(...paragraphOf(...notice, ...simulationFacts(experiments).map(([, how]) => how)));
  opening.methods.push(`All computations were done in Blafe ${version}.`);
  const last = chapters.findLast(({ results }) => results.length > 0);
  if (last) opening.results.unshift(...notice);
  if (hasExploratory) last?.results.push('Exploratory analyses are reported in the supplement.');
  return draftOf(
    [section('Methods', chapters, 'methods'), section('Results', chapters, 'results')],
    'Figure captions',
    main,
  );
}

function supplementOf(extra: Numbered, main: Numbered, experiments: Experiments): Draft {
  const analyses = extra.parts.filter((part) => !isDetail(part));
  const defined = allOf(main.parts, 'scores').map(({ id }) => id);
  const definitions = definitionsOf(allOf(analyses, 'scores').filter(({ id }) => !defined.includes(id)));
  const opening = { paragraphs: paragraphOf(...simulationNotice(experiments), EXPLORATORY, ...definitions) };
  const passages = analyses.map(({ item, methods, results }) => ({
    heading: [item?.experiment, item?.label].filter(Boolean).join(': '),
    paragraphs: [...methods, ...results],
  }));
  const details = chaptersOf(extra.parts.filter(isDetail), experiments.length > 1);
  const sections = [
    section('Supplementary methods', details, 'methods'),
    { heading: 'Exploratory analyses', passages: passages.length > 0 ? [opening, ...passages] : [] },
  ];
  return draftOf(sections, 'Supplementary figures', extra);
}

/** The paper that the plan asks for: what was planned in the text, what is exploratory in a supplement. */
export function compose(found: Part[], { plan, figures, models, experiments }: Sections<ComposedReads>): Paper {
  const standing = ({ item }: Part): Standing => (item ? standingOf(plan, item) : 'planned');
  const aside = found.filter((part) => standing(part) === 'exploratory');
  const explored = aside.filter((part) => !isDetail(part));
  const arranged = figures.figures.filter(({ panels }) => panels.length > 0);
  const main = numbered(
    found.filter((part) => standing(part) === 'planned'),
    '',
    arranged,
  );
  const extra = numbered([...aside.filter(isDetail), ...explored], 'S');
  const reported = [...main.parts, ...extra.parts];
  const { documents, references } = typeset(
    [mainText(main, experiments, explored.length > 0), supplementOf(extra, main, experiments)],
    [...reported, ...allOf(reported, 'scores')].flatMap((source) => source.references),
  );
  return {
    text: documents[0],
    supplement: documents[1],
    references,
    tables: [...main.tables, ...extra.tables],
    figures: [...main.figures, ...extra.figures],
    data: allOf(reported, 'data'),
    provenance: mergeProvenance([
      ...allOf(reported, 'provenance'),
      ...parametersOf(models),
      ...simulationFacts(experiments),
    ]),
    // In the order of their making, since later code uses what earlier code defines.
    rCode: rCodeOf(found.filter((part) => standing(part) !== 'omitted')),
  };
}
