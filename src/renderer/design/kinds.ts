import { cellCount, type Description, type Factor, type Target } from '../../shared/design/description';
import { isListing, type SyllablePart } from '../../shared/design/factor';
import { syllablesBuilt } from '../../shared/design/shape';

export const LEXICAL = 'log_gnm';
export const PHONOTACTIC = 'bigram';

export function middlingTarget(model: string): Target {
  return { model, min: 35, max: 65, unit: 'percentile' };
}

export function scoreFactor(name: string, model: string): Factor {
  return {
    name,
    model,
    unit: 'percentile',
    levels: [
      ['low', [5, 40]],
      ['high', [60, 95]],
    ],
  };
}

const examples = { onset: ['bl', 'bw', 'bn', 'bd'], nucleus: ['i', 'u'], coda: ['lm', 'ml'] };

export function soundFactor(name: string, place: SyllablePart, syllable?: number): Factor {
  return { name, unit: 'percentile', place, syllable, sounds: examples[place].map((sound) => [sound, [sound]]) };
}

/** The main stress on the syllable at `index`, as in "010". */
export function stressOn(index: number, syllables: number): string {
  return '1'.padStart(index + 1, '0').padEnd(syllables, '0');
}

/** Stress can differ only in words of two syllables or more, and the factor takes it over from the shape. */
export function withStressFactor(description: Description, name: string): Partial<Description> {
  const built = syllablesBuilt(description);
  const shape = built > 1 ? { syllables: built } : { syllables: 2, template: undefined };
  const stress: Factor['stress'] = [
    ['initial', stressOn(0, shape.syllables)],
    ['final', stressOn(shape.syllables - 1, shape.syllables)],
  ];
  return {
    shape: { ...description.shape, ...shape, stress: undefined },
    factors: [...description.factors, { name, unit: 'percentile', stress }],
  };
}

/** What twins are matched on, by how they will be met. */
export const twinMatches = { read: ['letters', 'syllables', 'old20'], heard: [LEXICAL, PHONOTACTIC] };

const blank = {
  count: undefined,
  itemsPerCell: undefined,
  targets: [],
  factors: [],
  match: [],
  spread: [],
  decorrelate: [],
  frames: undefined,
  twins: undefined,
} satisfies Partial<Description>;

/** The starting points of the wizard. Each can then take on parts of the others. */
export const kinds = {
  factorial: {
    label: 'Factorial',
    help: 'High and low levels of each score, crossed, and matched on everything else.',
    start: {
      ...blank,
      itemsPerCell: 20,
      factors: [scoreFactor('density', LEXICAL), scoreFactor('probability', PHONOTACTIC)],
      match: ['length'],
    },
  },
  targets: {
    label: 'Targets',
    help: 'One varied set, with every item inside the ranges that you choose.',
    start: { ...blank, count: 40, targets: [middlingTarget('gnm'), middlingTarget(PHONOTACTIC)] },
  },
  spread: {
    label: 'Spread',
    help: 'For regression: scores as wide and even as they can be while uncorrelated.',
    start: { ...blank, count: 80, spread: [LEXICAL, PHONOTACTIC] },
  },
  sounds: {
    label: 'Sounds',
    help: 'Onsets, vowels or codas of your choice, attested or not, in words that are otherwise the same.',
    start: { ...blank, itemsPerCell: 8, factors: [soundFactor('onset', 'onset')] },
  },
  stress: {
    label: 'Stress',
    help: 'The same words with the stress on different syllables.',
    start: { ...blank, itemsPerCell: 20 },
  },
  twins: {
    label: 'Twins',
    help: 'A matched nonce word for each real word that you give.',
    start: { ...blank, twins: [], match: twinMatches.heard },
  },
} satisfies Record<string, { label: string; help: string; start: Partial<Description> }>;

export type Kind = keyof typeof kinds;

/** The part of a description that choosing another kind replaces. */
export function demandsOf(description: Description): Partial<Description> {
  return Object.fromEntries(Object.keys(blank).map((key) => [key, description[key as keyof typeof blank]]));
}

export function kindOf({ twins, factors, spread }: Description): Kind {
  if (twins) return 'twins';
  if (factors.length > 0 && factors.every(({ stress }) => stress)) return 'stress';
  if (factors.length > 0) return factors.some(isListing) ? 'sounds' : 'factorial';
  return spread.length > 0 ? 'spread' : 'targets';
}

/** Keeps the one count that applies: none for twins, `itemsPerCell` with factors, and otherwise `count`. */
export function withFittingCount(description: Description): Description {
  const { count, itemsPerCell, twins, factors } = description;
  const counts = { count: undefined, itemsPerCell: undefined };
  const frames = factors.length > 0 ? description.frames : undefined;
  if (twins) return { ...description, ...counts, frames };
  if (factors.length === 0) return { ...description, ...counts, frames, count: count ?? 2 * (itemsPerCell ?? 20) };
  return { ...description, ...counts, itemsPerCell: itemsPerCell ?? Math.ceil((count ?? 40) / cellCount(description)) };
}

/** A name that none of `taken` has. */
export function freshName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
  return name;
}

/** Only the settings that decide which candidates there are, so that moving a target does not recompute the map. */
export function candidatesOnly({
  shape,
  screen,
  candidates,
  columns,
  factors,
  frames,
}: Description): Partial<Description> {
  return { shape, screen, candidates, columns, frames, factors: factors.filter(isListing) };
}
