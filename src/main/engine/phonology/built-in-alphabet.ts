import type { Definition } from '../../../shared/project/language';
import { editedFeatures, type Edits, makeAlphabet, MAX_SEGMENTS, type Row, unknownModel } from './alphabet';
import { compareIpa, coreFeatures, finerFeatures, ipaValues, type Values } from './ipa/chart';
import { normalizeIpa, segmentName } from './ipa/normalize';
import type { SymbolTable } from './notations/tables';
import type { Conventions } from './profile';
import type { Alphabet, FeatureValue } from './types';

const isVowel = (values: Values): boolean => values.get('syllabic') === 1;

/** Whether every natural class that holds `a` holds `b` too. */
function subsumes(a: Values, b: Values): boolean {
  return coreFeatures.every((feature) => !a.get(feature) || a.get(feature) === b.get(feature));
}

/** The finer features that the inventory needs. Leaving out the rest keeps the natural classes few. */
function contrastiveFeatures(inventory: Values[]): string[] {
  let confused = inventory.flatMap((a, index) =>
    inventory.slice(index + 1).flatMap((b) => (subsumes(a, b) || subsumes(b, a) ? [[a, b]] : [])),
  );
  const others = inventory.flatMap((values) => [...values.keys()]).filter((name) => !coreFeatures.includes(name));
  return [...new Set([...finerFeatures, ...others.sort()])].filter((feature) => {
    const before = confused.length;
    confused = confused.filter(([a, b]) => (a.get(feature) === 1) === (b.get(feature) === 1));
    return confused.length < before;
  });
}

/** Each binary feature can double the number of natural classes. */
const MAX_BINARY = 3;

/**
 * A feature for the segments that have none of the privative ones, such as plain t beside tʲ and tʷ. Without it they
 * would form no natural class.
 */
const UNMARKED = 'unmarked';

/**
 * Splits the added features that these segments use. The first few are binary: a short vowel is [-long]. The rest are
 * privative: a segment without one has no value for it.
 */
function opposition(segments: Values[], added: string[]): { binary: string[]; privative: string[] } {
  const used = added.filter((feature) => segments.some((values) => values.get(feature) === 1));
  return { binary: used.slice(0, MAX_BINARY), privative: used.slice(MAX_BINARY) };
}

/** The built-in chart with the user's definitions laid over it. */
export function chartWith(
  definitions: readonly Definition[],
  { featureValues }: Conventions,
): (ipa: string) => Values | undefined {
  const nameOf = (symbol: string): string => segmentName(normalizeIpa(symbol));
  const defined = new Map<string, Values>();
  const valuesOf = (ipa: string): Values | undefined => {
    const values = defined.get(ipa) ?? ipaValues(ipa);
    const own = !defined.has(ipa) && Object.hasOwn(featureValues, ipa) && featureValues[ipa];
    return values && own ? new Map([...values, ...Object.entries(own)]) : values;
  };
  for (const { symbol, like, values } of definitions) {
    const start = valuesOf(nameOf(like ?? symbol));
    if (!start && like) throw unknownModel(symbol, like);
    if (start) defined.set(nameOf(symbol), new Map([...start, ...values]));
  }
  return valuesOf;
}

/** The alphabet of a lexicon's segments under the built-in chart. Those that the chart lacks are left out. */
export function builtInAlphabet(
  segments: readonly string[],
  edits: Edits,
  ownSymbols: SymbolTable,
  conventions: Conventions,
): Alphabet {
  const { definitions, addedFeatures } = edits;
  const valuesOf = chartWith(definitions, conventions);
  const names = segments.filter((ipa) => valuesOf(ipa)).sort(compareIpa);
  const inventory = names.slice(0, MAX_SEGMENTS).map((ipa) => valuesOf(ipa)!);

  const added = [...new Set([...contrastiveFeatures(inventory), ...editedFeatures(edits)])].filter(
    (feature) => !coreFeatures.includes(feature),
  );
  const [consonants, vowels] = [false, true].map((kind) =>
    opposition(
      inventory.filter((values) => isVowel(values) === kind),
      added.filter((feature) => !addedFeatures.includes(feature)),
    ),
  );
  const needsUnmarked = consonants.privative.length + vowels.privative.length > 0;
  const features = [...new Set([...coreFeatures, ...added, ...(needsUnmarked ? [UNMARKED] : [])])];

  const rowOf = (ipa: string): Row | undefined => {
    const values = valuesOf(ipa);
    if (!values) return undefined;
    const { binary, privative } = isVowel(values) ? vowels : consonants;
    const isUnmarked = privative.length > 0 && privative.every((feature) => values.get(feature) !== 1);
    const defaultOf = (feature: string): FeatureValue =>
      feature === UNMARKED && isUnmarked ? 1 : binary.includes(feature) || addedFeatures.includes(feature) ? -1 : 0;
    return {
      symbol: ipa.normalize('NFC'),
      ipa,
      values: features.map((feature) => values.get(feature) ?? defaultOf(feature)),
      isNucleus: isVowel(values),
    };
  };
  return makeAlphabet({
    features,
    inventory: names.map((ipa) => rowOf(ipa)!),
    foreignRow: rowOf,
    ownSymbols,
    conventions,
  });
}
