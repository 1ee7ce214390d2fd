import { group } from 'd3-array';
import { oncePer } from '../memoize';
import { ipaValues, type Values } from './ipa/chart';
import { normalizeIpa } from './ipa/normalize';
import type { Alphabet, FeatureValue, Segment } from './types';

/** Finds a feature by its name in any letter case, or by a usual abbreviation such as "syl" or "cons". */
export function featureIndex(features: readonly string[], name: string): number {
  const exact = features.indexOf(name);
  if (exact >= 0) return exact;
  const wanted = name.toLowerCase();
  const names = features.map((feature) => feature.toLowerCase());
  if (names.includes(wanted)) return names.indexOf(wanted);
  const isShortFor = (short: string, long: string): boolean => short.length >= 3 && long.startsWith(short);
  const matches = names.filter((feature) => isShortFor(feature, wanted) || isShortFor(wanted, feature));
  return matches.length === 1 ? names.indexOf(matches[0]) : -1;
}

/** The feature that marks a chart's vowels; −1 if it has none. */
export function vowelFeature(features: readonly string[]): number {
  return ['syllabic', 'vowel'].map((name) => featureIndex(features, name)).find((found) => found >= 0) ?? -1;
}

const phoneticValues = oncePer((_alphabet: Alphabet) => new Map<Segment, Values>());

/** A segment's value for a feature of the built-in chart: the user's own if their chart has it, else the IPA's. */
export function featureOf(alphabet: Alphabet, segment: Segment, feature: string): FeatureValue {
  const cache = phoneticValues(alphabet);
  let values = cache.get(segment);
  if (!values) cache.set(segment, (values = ipaValues(normalizeIpa(alphabet.ipaOf(segment))) ?? new Map()));
  const index = featureIndex(alphabet.features, feature);
  return index >= 0 ? alphabet.valuesOf(segment)[index] : (values.get(feature) ?? 0);
}

/** False also where neither the chart's feature names nor the symbol say what the segment is. */
export function isKnownConsonant(alphabet: Alphabet, segment: Segment): boolean {
  const isStated = (feature: string): boolean => featureOf(alphabet, segment, feature) !== 0;
  return (
    !alphabet.isNucleus(segment) &&
    (vowelFeature(alphabet.features) >= 0 || ['syllabic', 'consonantal', 'vocalic'].some(isStated))
  );
}

/** The inventory's segments, in order. */
export function inventoryOf(alphabet: Alphabet): Segment[] {
  return Array.from({ length: alphabet.size }, (_, segment) => segment);
}

/** Groups of segments that have the same value for every feature. */
export function indistinguishable(alphabet: Alphabet): Segment[][] {
  const groups = group(inventoryOf(alphabet), (segment) => alphabet.valuesOf(segment).join());
  return [...groups.values()].filter(({ length }) => length > 1);
}
