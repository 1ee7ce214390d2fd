import { describe, expect, it } from 'vitest';
import { compareGroups } from '../../../../../src/main/engine/design/report/equivalence';

const a = [5.1, 4.8, 5.6, 5.0, 4.4, 5.3, 4.9, 5.2];
const b = [5.0, 5.4, 4.3, 5.5, 4.7, 5.9, 4.6];

describe('compareGroups', () => {
  // In R, with s the pooled SD: the larger p of t.test(a, b, mu = k * s, alternative = "less") and its mirror image.
  it('agrees with R', () => {
    const { d, varianceRatio, p, verdict } = compareGroups(a, b, 1.2);
    expect(d).toBeCloseTo(-0.0420563351486, 10);
    expect(varianceRatio).toBeCloseTo(0.3976769911504, 10);
    expect(p).toBeCloseTo(0.0277948997059, 9);
    expect(verdict).toBe('equivalent');
    expect(compareGroups(a, b, 0.5).p).toBeCloseTo(0.205665438929, 9);
  });

  it('tells groups that differ from groups too small to pass', () => {
    expect(compareGroups(a, b, 0.5).verdict).toBe('too few items');
    expect(
      compareGroups(
        a.map((value) => value + 1),
        b,
        1.2,
      ).verdict,
    ).toBe('not equivalent');
  });

  it('gives no NaN for constant groups or single items', () => {
    expect(compareGroups([4, 4], [4, 4], 0.5)).toEqual({ d: 0, varianceRatio: null, p: null, verdict: 'identical' });
    expect(compareGroups([1, 5], [5, 1], 0.5).verdict).toBe('identical');
    expect(compareGroups([1], [2], 0.5)).toEqual({ d: null, varianceRatio: null, p: null, verdict: 'too few items' });
  });
});
