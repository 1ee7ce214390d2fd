// For long columns, such as a million trials. `group` gives each row's group, as a number below `groupCount`.

export interface GroupMoments {
  n: Float64Array;
  /** NaN for an empty group. */
  mean: Float64Array;
  /** The sum of squared deviations from the group's mean. */
  squares: Float64Array;
  /** NaN for a group of one. */
  sd: Float64Array;
}

export function momentsBy(group: Uint32Array, groupCount: number, values: Float64Array): GroupMoments {
  const [n, sum, squares] = [0, 1, 2].map(() => new Float64Array(groupCount));
  for (let index = 0; index < group.length; index++) {
    n[group[index]]++;
    sum[group[index]] += values[index];
  }
  const mean = sum.map((total, index) => total / n[index]);
  for (let index = 0; index < group.length; index++) squares[group[index]] += (values[index] - mean[group[index]]) ** 2;
  return { n, mean, squares, sd: squares.map((total, index) => Math.sqrt(total / (n[index] - 1))) };
}

/** How many members each group has. */
export function countsOf(group: ArrayLike<number>, groupCount: number): Uint32Array {
  const counts = new Uint32Array(groupCount);
  for (let index = 0; index < group.length; index++) counts[group[index]]++;
  return counts;
}

/** The indexes of each group's members, in their order. */
export function membersBy(group: ArrayLike<number>, groupCount: number): number[][] {
  const sizes = countsOf(group, groupCount);
  const members = Array.from(sizes, (size) => new Array<number>(size));
  for (let index = group.length - 1; index >= 0; index--) members[group[index]][--sizes[group[index]]] = index;
  return members;
}

/** `Array.from` without its iterator, which is slow over a million numbers. */
export function plain(numbers: ArrayLike<number>): number[] {
  const copy = new Array<number>(numbers.length);
  for (let index = 0; index < copy.length; index++) copy[index] = numbers[index];
  return copy;
}

/** The indexes below `count` that pass the test. */
export function indexesWhere(count: number, test: (index: number) => boolean): Uint32Array {
  const indexes = new Uint32Array(count);
  let found = 0;
  for (let index = 0; index < count; index++) if (test(index)) indexes[found++] = index;
  return indexes.subarray(0, found);
}
