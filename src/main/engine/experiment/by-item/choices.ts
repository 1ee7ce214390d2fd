import { greatest } from 'd3-array';
import { FITTED_GNM, type Setup } from '../../../../shared/api/analysis';
import type { AnalysisReads } from '../../../../shared/api/reads';
import { scoresUsed } from '../../../../shared/design/description';
import { reservedHeadings } from '../../../../shared/design/stimuli';
import type { Sections } from '../../../../shared/project';
import { type CovariateChoice, MAX_FACTORS, ONSET_COLUMN } from '../../../../shared/project/analysis';
import type { Design } from '../../../../shared/project/designs';
import { idNamed, nameOf } from '../../../../shared/project/models';
import { ITEM_SET } from '../../../../shared/project/response';
import { cellsNamed } from '../../../../shared/project/responses';
import type { ScoreDescription } from '../../../../shared/score/description';
import { shareOf } from '../../collections';
import { describeScore, partsOf, recipeOf, scoreIds } from '../../models/score-names';
import { problemsWith } from '../../models/scorers';
import type { Lexicon } from '../../phonology/types';
import { itemMeans } from '../responses/item-means';
import { itemReadings } from '../responses/items';
import { taskOf } from '../tasks';
import { groupsOf } from '../responses/groups';
import { isNumericColumn, levelsOf, textOf } from './columns';
import { type Side, sides } from './comparison';

/** The two scores that Albright (2007) compares. */
const PAPER_SCORES = { lexical: 'gnm', phonotactic: 'bigram' };
const GNM_SCALES = ['gnm', 'log_gnm'];

/** A column with more levels than this is compared only on request. */
const MAX_DEFAULT_LEVELS = 12;

/** With more score columns than this, none is compared by default. The UCI calculator can write over a hundred. */
export const MAX_DEFAULT_COLUMNS = 20;

export type AnalysisInputs = Sections<AnalysisReads>;

export interface Plan {
  choices: Setup['choices'];
  /** Every score that can be chosen. */
  scores: ScoreDescription[];
  designed: boolean;
  /** The comparisons that the design or the user's choices call for. They are the paper's, unless it is told otherwise. */
  calledFor: Record<'conditions' | 'scores' | 'models', boolean>;
  /** Whether the user's columns are analyzed alone, since most items cannot be transcribed. */
  columnsAlone: boolean;
  /** The GNM on its other scale, where no design settles which to use. The conclusion can turn on it. */
  alsoLexical?: string;
  /** Choices that name a score or a column that is gone. They are passed over. */
  lost: string[];
  /** Why each of the chosen or the user's own scores that this lexicon cannot give is passed over. */
  unusable: string[];
  /** The participants' groups, whichever is analyzed. */
  groups: string[];
  /** The design that the items came from. */
  design?: Design;
}

/** A grammar takes long to learn, unless it is one that ships with Blafe. */
export function takesLearning(lexicon: Lexicon, models: AnalysisInputs['models'], name: string): boolean {
  const recipes = partsOf(models, name).map((part) => recipeOf(models, part));
  return recipes.some(({ model, parameters }) => model.learning?.isShipped(lexicon, parameters) === false);
}

function designOf({ responses, designs }: AnalysisInputs): Design | undefined {
  return greatest(
    designs.list.filter(({ id }) => responses.items.design.includes(id)),
    ({ id }) => responses.items.design.filter((matched) => matched === id).length,
  );
}

/** The ids of the column scores that these items have. */
function columnScoresOf({ models, responses }: AnalysisInputs): string[] {
  const numeric = responses.items.columns.filter(isNumericColumn).map(({ name }) => name);
  return models.columns.filter(({ column }) => numeric.includes(column)).map(({ id }) => id);
}

function lacksSounds({ responses }: AnalysisInputs, lexicon: Lexicon): boolean {
  return shareOf(itemReadings(responses.items, lexicon), (reading) => 'problem' in reading) > 0.5;
}

/** The score of one side that the stimuli were designed on, if any. */
function designedOn(sections: AnalysisInputs, side: Side): string | undefined {
  const { models, responses } = sections;
  const design = designOf(sections);
  // If the design is not in the project, an imported table of its stimuli still has a column for each score that it
  // used.
  const used = design?.origin
    ? scoresUsed(design.origin.description)
    : responses.items.columns.map(({ name }) => idNamed(models, name));
  const known = [...scoreIds(models), ...(design ? columnScoresOf(sections) : [])];
  const own = used.filter((name) => known.includes(name) && describeScore(models, name).family === side);
  return !design && own.length > 1 && own.includes(PAPER_SCORES[side]) ? undefined : own.at(0);
}

/** Lexicality as a covariate, where words and nonwords are analyzed together. */
function kindsToHold(responses: AnalysisInputs['responses'], subset: Plan['choices']['subset']): CovariateChoice[] {
  const name = taskOf(responses).kinds?.column;
  if (!name) return [];
  const [kinds, chosenBy] = [name, subset?.column].map((column) => cellsNamed(responses.items.columns, column));
  const analyzed = itemMeans(responses).filter(({ index }) => !chosenBy || textOf(chosenBy[index]) === subset?.value);
  return new Set(analyzed.flatMap(({ index }) => kinds?.[index] ?? [])).size > 1 ? [{ kind: 'column', name }] : [];
}

/** Fills in what the user left open. */
export function planOf(sections: AnalysisInputs, lexicon: Lexicon): Plan {
  const { models, responses, analysis } = sections;
  const problems = problemsWith(lexicon, models, scoreIds(models));
  const own = columnScoresOf(sections);
  const ids = [...scoreIds(models), ...own];
  const scores = ids.filter((name) => !problems.has(name)).map((name) => describeScore(models, name));
  const columns = responses.items.columns.map(({ name }) => name);
  const lost: string[] = [];
  const unusable = new Set(models.constraints.map(({ id }) => id));
  // These two also note what they turn down, for the cautions.
  const exists = (name: string, among: string[]): boolean => {
    if (!among.includes(name)) lost.push(nameOf(models, name));
    return among.includes(name);
  };
  const isScore = (name: string): boolean => {
    if (problems.has(name)) unusable.add(name);
    return !problems.has(name) && exists(name, ids);
  };
  const isColumn = (name: string): boolean => exists(name, [ONSET_COLUMN, ...columns]);

  const groups = groupsOf(responses).map(({ name }) => name);
  const design = designOf(sections);
  const chosen = sides.map((side) => [analysis[side] ?? [], designedOn(sections, side) ?? []].flat().find(isScore));
  const scoreCovariates = analysis.covariates.filter(({ kind }) => kind === 'score').map(({ name }) => name);
  const columnsAlone =
    own.length > 0 &&
    [...chosen, ...scoreCovariates].every((id) => id === undefined || own.includes(id)) &&
    lacksSounds(sections, lexicon);
  const isOffered = ({ id, kind }: ScoreDescription): boolean =>
    kind === 'column' && (analysis.compared ?? own).includes(id);
  const standIn = (side: Side): string | undefined =>
    columnsAlone ? scores.find((score) => isOffered(score) && score.family === side)?.id : undefined;
  const [
    lexical = standIn('lexical') ?? analysis.defaultLexical,
    phonotactic = standIn('phonotactic') ?? PAPER_SCORES.phonotactic,
  ] = chosen;

  // A fitted GNM is left out, since it would be ranked on the very ratings that it was fitted to.
  const comparedByDefault = scores.filter(({ id, kind, family }) =>
    kind === 'column'
      ? own.length <= MAX_DEFAULT_COLUMNS
      : sides.some((side) => side === family) && !id.startsWith(FITTED_GNM) && !takesLearning(lexicon, models, id),
  );
  const ownFactors = responses.items.columns.filter((column) => {
    const { length } = levelsOf(column);
    return (
      !isNumericColumn(column) &&
      length > 0 &&
      length <= MAX_DEFAULT_LEVELS &&
      ![...reservedHeadings, ITEM_SET].includes(column.name)
    );
  });
  const defaultFactors = design
    ? design.stimuli.factors.filter(({ name }) => columns.includes(name)).slice(0, MAX_FACTORS)
    : ownFactors.slice(0, 2);

  const subset = analysis.subset && isColumn(analysis.subset.column) ? analysis.subset : null;
  const covariates = analysis.covariates.filter(({ kind, name }) =>
    kind === 'score' ? isScore(name) : isColumn(name),
  );
  const mixedKinds = kindsToHold(responses, subset).filter(({ name }) => covariates.every((own) => own.name !== name));

  const choices = {
    ...analysis,
    lexical,
    phonotactic,
    compared: [
      ...new Set([
        lexical,
        phonotactic,
        ...(analysis.compared?.filter(isScore) ?? comparedByDefault.map(({ id }) => id)),
      ]),
    ],
    covariates: [...covariates, ...mixedKinds],
    subset,
    group: analysis.group !== null && exists(analysis.group, groups) ? analysis.group : null,
    factors: analysis.factors?.filter(isColumn) ?? defaultFactors.map(({ name }) => name),
  };
  const conditions = choices.factors.length > 0 && !!(design ?? analysis.factors);
  const isOnScores = design?.origin?.description.factors.some(({ model }) => model) ?? false;
  return {
    choices,
    scores,
    calledFor: {
      conditions,
      scores: !conditions || isOnScores || sides.some((side) => analysis[side] !== null),
      models: analysis.compared !== null || own.some((id) => id !== lexical && id !== phonotactic),
    },
    columnsAlone,
    designed: sides.some((side) => designedOn(sections, side)),
    alsoLexical:
      GNM_SCALES.includes(lexical) && !columnsAlone && !designedOn(sections, 'lexical')
        ? GNM_SCALES.find((name) => name !== lexical)
        : undefined,
    unusable: [...unusable].flatMap((name) => problems.get(name) ?? []),
    lost: [...new Set(lost)],
    design,
    groups,
  };
}
