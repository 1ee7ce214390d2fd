import { z } from 'zod';
import { InputError } from '../../../shared/errors';
import { listed, uncapitalized } from '../../../shared/format';
import { type ModelsSection, nameOf, type ParameterValue } from '../../../shared/project/models';
import { checked, type Path } from '../../../shared/schema-messages';
import { describeColumn } from '../../../shared/score/column-scores';
import type { ParameterField, ScoreDescription } from '../../../shared/score/description';
import { phraseOf, withSources } from '../../../shared/score/definition';
import { oncePer } from '../memoize';
import { hayesWilson2008, mayerKondurSundara2022 } from '../references/phonotactic';
import { definitionOf } from './definition';
import { scoringModels } from './index';
import type { Model } from './model';

/** The model behind the user's own constraints. It means nothing without a pattern, so it is not offered by its id. */
const CONSTRAINT = 'constraint';

const SHOWN_BY_DEFAULT = [
  'neighbors',
  'gnm',
  'log_gnm',
  'bigram',
  'trigram',
  'positional_phone',
  'positional_biphone',
  'natural_class',
  'wordlikeness',
  'length',
];

const programSources = { ucla: hayesWilson2008, uci: mayerKondurSundara2022 };

type Sum = ModelsSection['sums'][number];
type Parameters = Record<string, ParameterValue>;

/** How a score is computed. */
export interface Recipe {
  kind: Exclude<ScoreDescription['kind'], 'sum' | 'column'>;
  model: Model;
  parameters: Parameters;
}

export const offeredModels = scoringModels.filter(({ id }) => id !== CONSTRAINT);

/** The scores given when none are named, in the order of the table. */
export const defaultIds = offeredModels.map(({ id }) => id).filter((id) => SHOWN_BY_DEFAULT.includes(id));

/** Every score that can be computed for any word: the models, then the user's own. */
export function scoreIds({ variants, constraints, sums }: ModelsSection): string[] {
  // An old project's own score can have the id of a model that was added since. The user's score then wins.
  return [...new Set([...offeredModels, ...variants, ...constraints, ...sums].map(({ id }) => id))];
}

export function sumOf({ sums }: ModelsSection, id: string): Sum | undefined {
  return sums.find((sum) => sum.id === id);
}

export function columnOf({ columns }: ModelsSection, id: string): ModelsSection['columns'][number] | undefined {
  return columns.find((own) => own.id === id);
}

/** The scores that must be computed for one: a sum's terms, none for a column, or else the score itself. */
export function partsOf(models: ModelsSection, id: string): string[] {
  if (columnOf(models, id)) return [];
  return sumOf(models, id)?.terms.map(({ score }) => score) ?? [id];
}

/** Whether a score depends on how a word is written. */
export function readsSpelling(models: ModelsSection, id: string): boolean {
  return partsOf(models, id).some((part) => recipeOf(models, part).model.family === 'spelling');
}

function modelById(id: string): Model {
  const model = scoringModels.find((candidate) => candidate.id === id);
  if (model) return model;
  const ids = offeredModels.map((offered) => offered.id);
  throw new InputError(`There is no model named “${id}”. Choose from ${listed(ids)}.`);
}

export const fieldsOf = oncePer((model: Model): ParameterField[] => {
  const { properties = {} } = z.toJSONSchema(model.parameters);
  return Object.entries(properties).map(([key, schema]) => {
    const { enum: choices, ...field } = schema as Omit<ParameterField, 'key'> & { enum?: string[] };
    return { ...field, key, title: field.title ?? key, choices };
  });
});

/** Checks the given parameters and fills in the rest. */
function completed(model: Model, name: string, given: Parameters): Parameters {
  const known = Object.keys(model.parameters.shape);
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    const remedy = known.length > 0 ? `Its parameters are ${listed(known)}.` : 'It takes none.';
    throw new InputError(`“${name}”: ${model.id} has no parameter “${unknown}”. ${remedy}`);
  }
  const titleOf = ([key]: Path): string => `“${name}”: ${fieldsOf(model).find((field) => field.key === key)?.title}`;
  return checked(model.parameters, given, { nameOf: titleOf }) as Parameters;
}

export function recipeOf(models: ModelsSection, id: string): Recipe {
  const name = nameOf(models, id);
  const constraint = models.constraints.find((own) => own.id === id);
  if (constraint) {
    const model = modelById(CONSTRAINT);
    return { kind: 'constraint', model, parameters: completed(model, name, { pattern: constraint.pattern }) };
  }
  if (sumOf(models, id))
    throw new InputError(`“${name}” is a sum, so it cannot be part of one. Add its terms instead.`);
  if (columnOf(models, id))
    throw new InputError(
      `“${name}” is a column of your items, so it cannot be computed for other words. Choose another.`,
    );
  const variant = models.variants.find((own) => own.id === id);
  if (!variant && !offeredModels.some((model) => model.id === id)) {
    const names = scoreIds(models).map((known) => nameOf(models, known));
    throw new InputError(`There is no score named “${name}”. Choose from ${listed(names)}.`);
  }
  const model = modelById(variant?.model ?? id);
  const { shape } = model.parameters;
  const given: Parameters = { ...('domain' in shape && { domain: models.domain }), ...variant?.parameters };
  const added = models.constraints.filter(({ inGrammar }) => inGrammar).map(({ pattern }) => pattern);
  if ('constraints' in shape) given.constraints = [...new Set([given.constraints ?? [], added].flat().map(String))];
  return { kind: variant ? 'variant' : 'model', model, parameters: completed(model, name, given) };
}

/** A sum takes its family and direction from its first term. */
function describeSum(models: ModelsSection, { id, name, terms }: Sum): ScoreDescription {
  const parts = terms.map(({ score }) => describeRecipe(models, score));
  const formulaIn = (names: string[]): string =>
    terms
      .map(
        ({ weight }, at) =>
          `${weight < 0 ? '−' : '+'} ${Math.abs(weight) === 1 ? '' : `${Math.abs(weight)} × `}${names[at]}`,
      )
      .join(' ')
      .replace(/^\+ /, '');
  const settings = formulaIn(parts.map((part) => part.name));
  const references = [...new Set(parts.flatMap((part) => part.references))];
  return {
    id,
    name,
    kind: 'sum',
    model: 'sum',
    label: name,
    family: parts[0].family,
    help: `The weighted sum ${settings}.`,
    definition: withSources({ help: formulaIn(parts.map(phraseOf)), references }),
    references,
    parameters: {},
    settings,
    higherIsWorse: parts[0].higherIsWorse !== terms[0].weight < 0,
    hasGrammar: false,
    isPartlyLexical: parts.some((part) => part.isPartlyLexical),
  };
}

export function describeScore(models: ModelsSection, id: string): ScoreDescription {
  const column = columnOf(models, id);
  if (column) return { ...describeColumn(column), references: column.program ? [programSources[column.program]] : [] };
  const sum = sumOf(models, id);
  return sum ? describeSum(models, sum) : describeRecipe(models, id);
}

function describeRecipe(models: ModelsSection, id: string): ScoreDescription {
  const { kind, model, parameters } = recipeOf(models, id);
  const name = nameOf(models, id);
  const changed = fieldsOf(model).filter((field) => String(parameters[field.key]) !== String(field.default));
  const settings = changed.map(({ key }) => `${key} = ${[parameters[key]].flat().join('; ')}`).join(', ');
  const helps = {
    model: settings ? `${model.help} Here ${settings}.` : model.help,
    variant: `${model.label} with ${settings || 'its defaults'}: ${uncapitalized(model.help)}`,
    constraint: `How many times the word matches the pattern ${String(parameters.pattern)}.`,
  };
  return {
    id,
    name,
    kind,
    model: model.id,
    label: kind === 'model' ? model.label + (parameters.domain === 'onset' ? ' (onset)' : '') : name,
    family: model.family,
    help: helps[kind],
    ...(kind !== 'constraint' && definitionOf(model, parameters, changed)),
    references: model.references,
    parameters,
    settings,
    higherIsWorse: model.isDistance ?? model.family === 'markedness',
    hasGrammar: model.learning !== undefined,
    isPartlyLexical: model.isPartlyLexical?.(parameters) ?? false,
  };
}
