/** Adds to a key's count, and gives the new count. */
export function addCount<Key>(counts: Map<Key, number>, key: Key, amount = 1): number {
  const count = (counts.get(key) ?? 0) + amount;
  counts.set(key, count);
  return count;
}

/** In a map of maps, the inner map for a key. A missing one is added, empty. */
export function inner<Key, InnerKey, Value>(maps: Map<Key, Map<InnerKey, Value>>, key: Key): Map<InnerKey, Value> {
  let map = maps.get(key);
  if (!map) maps.set(key, (map = new Map<InnerKey, Value>()));
  return map;
}

/** At most `count` items, evenly spaced, for decisions that need not read a whole list. */
export function spacedSample<Item>(items: readonly Item[], count: number): readonly Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);
}

/** The share of the values that pass the test; 0 if there are none. */
export function shareOf<Value>(values: readonly Value[], test: (value: Value) => boolean): number {
  return values.filter(test).length / (values.length || 1);
}

export function distinctAscending(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}
