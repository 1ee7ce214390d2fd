import { lab, pairs, range } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paperApi } from '../../../src/shared/api/paper';
import { meanMarks } from '../../../src/shared/figures/means';
import { pick, wordPositions } from '../../../src/shared/figures/pick';
import { drawPlot, renderPlot } from '../../../src/shared/figures/render';
import { cloud, forest, heatMap, names, stacks } from '../../support/sample-plots';
import { readSvg, textFaults } from '../../support/svg-text';

const size = { width: 500, height: 320 };
const textsOf = (plot) => readSvg(renderPlot(plot, size)).texts.map(({ text }) => text);
const plotOf = (marks, x = {}, y = {}) => ({
  id: 'p',
  title: '',
  x: { label: 'x', ...x },
  y: { label: 'y', ...y },
  marks,
});

test('a point stands where the ticks say that its value is', () => {
  const domain = [0, 10];
  const { texts, points } = readSvg(
    renderPlot(plotOf([{ kind: 'points', x: [4], y: [8] }], { domain }, { domain }), size),
  );
  const middle = ({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2];
  expect(middle(points[0])[0]).toBeCloseTo(middle(texts.find(({ text }) => text === '4'))[0], 1);
  expect(middle(points[0])[1]).toBeCloseTo(middle(texts.findLast(({ text }) => text === '8'))[1], 0);
});

test('counts get whole ticks, shares percentages, and tiny values powers of ten', () => {
  expect(textsOf(plotOf([{ kind: 'points', x: [0, 1, 2], y: [1, 2, 3] }])).join()).toBe('0,1,2,x,1,2,3,y');
  expect(textsOf(names)).toEqual(expect.arrayContaining(['40%', '2×10⁻⁶']));
});

test('a label is twice as near to its point as to any other, or a line leads there, and the point is ringed', () => {
  const coordinate = fc.integer({ min: 0, max: 60 });
  const gap = (box, [x, y]) =>
    Math.hypot(Math.max(0, x - box.right, box.left - x), Math.max(0, y - box.bottom, box.top - y));
  const numbersIn = (svg, pattern) => [...svg.matchAll(pattern)].map(([, ...numbers]) => numbers.map(Number));
  const isAt = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < 4;
  const seen = { bare: 0, led: 0 };
  fc.assert(
    fc.property(fc.array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 120, size: 'max' }), (rows) => {
      const words = rows.map((_, row) => `w${row}`);
      const plot = plotOf([
        { kind: 'points', x: rows.map(([x]) => x), y: rows.map(([, y]) => y), words, labeled: words },
      ]);
      const svg = renderPlot(plot, size);
      const { texts, points } = readSvg(svg);
      const centers = points.map(({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2]);
      const rings = numbersIn(svg, /<ellipse cx="(\S+)" cy="(\S+)"/g);
      const leaders = numbersIn(svg, /<path d="M([\d.]+) ([\d.]+)L([\d.]+) ([\d.]+)"/g);
      for (const label of texts.filter(({ text }) => words.includes(text))) {
        const own = centers[words.indexOf(label.text)];
        expect(rings.some((ring) => isAt(ring, own))).toBe(true);
        const isLed = leaders.some((ends) => isAt(ends, own) && gap(label, ends.slice(2)) < 3);
        seen[isLed ? 'led' : 'bare']++;
        const others = centers.filter((center) => center !== own).map((center) => gap(label, center));
        if (!isLed) expect(Math.min(...others)).toBeGreaterThan(2 * gap(label, own));
      }
    }),
    { numRuns: 25, seed: 1 },
  );
  expect(Math.min(seen.bare, seen.led)).toBeGreaterThan(50);
});

test.each(['color', 'grayscale'])(
  'in %s, up to eight series differ in more than hue, as their legend shows',
  (palette) => {
    const colors = fc.shuffledSubarray([...range(8), 'lexical', 'phonotactic'], { minLength: 2, maxLength: 8 });
    fc.assert(
      fc.property(colors, (chosen) => {
        // What the pattern finds of each series, in the legend and then in the area.
        const looks = (layer, pattern, describe) => {
          const marks = chosen.map((color, at) => ({ ...layer(at), color, legend: `series ${at}` }));
          const found = [...renderPlot(plotOf(marks), { ...size, palette }).matchAll(pattern)].map(describe);
          expect(found).toHaveLength(2 * chosen.length);
          expect(found.slice(chosen.length)).toEqual(found.slice(0, chosen.length));
          return found.slice(chosen.length);
        };
        const outline = (d) => {
          const [x, y, ...rest] = d.match(/[\d.]+/g).map(Number);
          return rest.map((value, at) => Math.sign(value - (at % 2 ? y : x))).join();
        };
        const shapes = looks(
          (at) => ({ kind: 'points', x: [at], y: [at] }),
          /<g ([^>]*)><(?:circle|path d="([^"]*)")/g,
          ([, style, d]) => `${style.includes('stroke=') ? 'open' : 'filled'} ${d ? outline(d) : 'circle'}`,
        );
        const dashes = looks(
          (at) => ({ kind: 'line', x: [0, 1], y: [at, at] }),
          /stroke-width="1.8"( stroke-dasharray="[^"]*")?/g,
          ([, pattern]) => pattern,
        );
        const lightness = looks(
          (at) => ({ kind: 'bars', axis: 'y', at: [0], low: [at], high: [at + 1] }),
          /Z" fill="(#\w+)"/g,
          ([, fill]) => lab(fill).l,
        );
        expect([new Set(shapes).size, new Set(dashes).size]).toEqual([chosen.length, chosen.length]);
        for (const [darker, lighter] of pairs(lightness)) expect(lighter - darker).toBeGreaterThan(8);
      }),
      { numRuns: 15, seed: 1 },
    );
  },
);

test('every item stands at its own value, and nearer to its own mean than to any other', () => {
  const items = fc.array(fc.integer({ min: 1, max: 7 }), { maxLength: 30 });
  const series = fc.array(fc.array(items, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(series, (all) => {
      const marks = meanMarks(
        'y',
        all.map((cells) => ({
          means: cells.map((items, category) => ({ category, items, value: 4, low: 3, high: 5 })),
        })),
      );
      const [points, means] = [marks.slice(0, all.length), marks.slice(all.length)];
      const places = means.flatMap(({ at }) => at);
      const nearest = (x) => places.toSorted((a, b) => Math.abs(a - x) - Math.abs(b - x))[0];
      all.forEach((cells, index) => {
        expect(points[index].y).toEqual(cells.flat());
        expect(points[index].x.map(nearest)).toEqual(
          cells.flatMap((own, cell) => own.map(() => means[index].at[cell])),
        );
      });
    }),
    { numRuns: 30, seed: 1 },
  );
});

test('a plot that the page sends for export keeps its faint items and the title of its legend', () => {
  const means = [{ category: 0, value: 2, low: 1, high: 3, items: [1, 2, NaN] }];
  const plot = { ...forest, legendTitle: 'Group', marks: meanMarks('x', [{ legend: 'L1', color: 0, means }]) };
  expect(paperApi.exportPlot.input.parse({ plot, format: 'svg' }).plot).toEqual(plot);
});

test('words stay text', () => {
  expect(renderPlot(names, size)).not.toMatch(/<b>|<hostile>/);
  expect(textsOf(names)).toEqual(expect.arrayContaining(['<b>x</b>', '"); q("', '__proto__']));
});

test('the screen takes its colors from the theme', () => {
  const svg = renderPlot(stacks, { ...size, palette: 'screen' });
  expect(svg).toContain('fill="var(--lexical)"');
  expect(svg).not.toMatch(/"#[0-9a-f]{6}"/);
});

test('100,000 cells and 50,000 points are a few dozen elements', () => {
  const cells = range(100_000);
  const map = plotOf([
    { kind: 'cells', x: cells.map((cell) => cell % 400), y: cells.map((cell) => Math.floor(cell / 400)), value: cells },
  ]);
  for (const plot of [map, cloud(50_000)]) {
    const svg = renderPlot(plot, size);
    expect(svg.match(/<\w/g).length).toBeLessThan(150);
    expect(textFaults(svg)).toEqual([]);
  }
});

test('pointing finds the word, cell, bar or interval', () => {
  const at = (plot, x, y) => {
    const { frame } = drawPlot(plot, size);
    return pick(plot, frame, [frame.x(x), frame.y(y)]);
  };
  expect(at(names, 1e-6, 0.08).word).toBe('t͡ʃa');
  expect(at(names, 7e-6, 0.99)).toBeUndefined();
  expect(at(heatMap, 0, 3).facts.map(([, value]) => value)).toEqual(['p', 'd', '0.5']);
  expect(at(stacks, 0, 0.1).facts).toEqual([
    ['Model', '(Intercept)'],
    ['Shared', '8%'],
  ]);
  expect(at(forest, -0.4, 1).facts[1]).toEqual(['Estimate', '−0.4 [−0.9, 0.1]']);
  expect(wordPositions(names, drawPlot(names, size).frame).get('__proto__')).toHaveLength(1);
});
