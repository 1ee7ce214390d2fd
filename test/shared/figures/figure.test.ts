import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { composeFigure, customized, renderAlone, renderFigure } from '../../../src/shared/figures/figure';
import { figureSchema } from '../../../src/shared/project/figures';
import { forest, heatMap, histogram, names, samplePlots, scatter, stacks } from '../../support/sample-plots';
import { readSvg, textFaults } from '../../support/svg-text';

const figure = (settings) => figureSchema.parse(settings);
const textsOf = ({ svg }) => readSvg(svg).texts.map(({ text }) => text);

describe.each([85, 180])('at %d mm', (width) => {
  test.each(samplePlots)('$id has no overlapping or clipped text', (plot) => {
    for (const fontSize of [7, 8, 12])
      expect(textFaults(renderFigure(figure({ width, fontSize }), [plot]).svg)).toEqual([]);
  });

  test('the panels match their snapshot, at the true width and size of type', async () => {
    const plots = width === 85 ? [scatter, forest] : [scatter, names, stacks, histogram];
    const { svg } = renderFigure(figure({ width, columns: width === 85 ? 1 : 2 }), plots);
    expect(textFaults(svg)).toEqual([]);
    expect(readSvg(svg).width).toBeCloseTo((width / 25.4) * 72, 1);
    expect(svg.match(/font-size="[^"]*"|scale\(/g)).toEqual(['font-size="8"']);
    await expect(svg).toMatchFileSnapshot(`snapshots/panels-${width}mm.svg`);
  });
});

test('type under 7 pt is refused', () => {
  expect(figureSchema.safeParse({ fontSize: 6.5 }).success).toBe(false);
});

test('panels are lettered only when there are several', () => {
  expect(textsOf(renderFigure(figure({}), [scatter, forest, stacks]))).toEqual(expect.arrayContaining(['A', 'B', 'C']));
  expect(textsOf(renderFigure(figure({}), [scatter]))).not.toContain('A');
});

test('a chosen height is kept', () => {
  expect(renderFigure(figure({ height: 127 }), [scatter, forest, stacks]).height).toBeCloseTo(360, 6);
});

test.each([7, 8, 12])('at one column and %d pt, panels stack, and three fit on a page', (fontSize) => {
  const { artwork, panels } = composeFigure(figure({ width: 85, columns: 2, fontSize }), [scatter, histogram, scatter]);
  expect(panels.map(({ x }) => x)).toEqual([0, 0, 0]);
  expect((artwork.height / 72) * 25.4).toBeLessThan(226);
});

test('every word is either written or reported as left out', () => {
  const plot = customized(scatter, { plot: 'scatter', labeled: 'all', title: 'Mine', xLabel: '' });
  const artwork = renderAlone(plot);
  const { words } = scatter.marks[2];
  const written = textsOf(artwork).filter((text) => words.includes(text));
  expect(written.length).toBeGreaterThan(10);
  expect([...written, ...artwork.omitted].sort()).toEqual([...words].sort());
  expect(textsOf(artwork)).toContain('Mine');
  expect(textsOf(artwork)).not.toContain('Log probability');
  expect(textFaults(artwork.svg)).toEqual([]);
});

test('a heat map of a whole inventory is exported wide enough to name every segment', () => {
  expect(renderAlone(heatMap).omitted).toEqual([]);
});

test('grayscale has no hue', () => {
  const { svg } = renderFigure(figure({ palette: 'grayscale' }), samplePlots);
  expect(svg.match(/"#[0-9a-f]{6}"/g).filter((color) => !/#(..)\1\1/.test(color))).toEqual([]);
});

test('no text, size or data makes labels collide, and none is cut', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aeiWm ʃŋ_<&', 't͡ʃ', 'ɛ̃'), maxLength: 70, size: 'max' });
  const value = fc.oneof(fc.integer({ min: -5, max: 5 }), fc.double({ min: -1e9, max: 1e9 }), fc.constant(NaN));
  const categories = fc.option(fc.array(text, { maxLength: 40 }), { nil: undefined });
  const axis = fc.record({ label: text, categories });
  const layer = fc.tuple(fc.array(fc.tuple(value, value, text), { maxLength: 15 }), text).map(([rows, legend]) => {
    const [x, y, words] = [0, 1, 2].map((column) => rows.map((row) => row[column]));
    return { kind: 'points', x, y, words, labeled: words, legend };
  });
  const plot = fc.record({
    id: text,
    title: text,
    annotation: text,
    legendTitle: text,
    x: axis,
    y: axis,
    marks: fc.array(layer, { maxLength: 3 }),
  });
  const settings = fc.record({
    width: fc.constantFrom(60, 85, 180),
    height: fc.constantFrom(undefined, 40, 200),
    fontSize: fc.constantFrom(7, 8, 12),
    columns: fc.integer({ min: 1, max: 4 }),
  });
  fc.assert(
    fc.property(settings, fc.array(plot, { minLength: 1, maxLength: 3 }), (chosen, plots) => {
      const { svg, omitted } = renderFigure(figure(chosen), plots);
      expect(svg).not.toMatch(/NaN|Infinity|undefined/);
      expect(textFaults(svg)).toEqual([]);
      const written = textsOf({ svg }).join('').replaceAll(' ', '');
      const wanted = plots.flatMap(({ title, annotation, x, y, marks }) => [
        ...[title, annotation, x.label, y.label, ...marks.map(({ legend }) => legend)],
        ...[...(x.categories ?? []), ...(y.categories ?? [])].filter((label) => !omitted.includes(label)),
      ]);
      expect(wanted.filter((label) => !written.includes(label.replaceAll(' ', '')))).toEqual([]);
    }),
    { numRuns: 40, endOnFailure: true },
  );
});

test.each([85, 180])('at %d mm, every one of a dozen long names of conditions is written', (width) => {
  const categories = Array.from(
    { length: 12 },
    (_, at) => `heritage speakers of Spanish, unattested sonority fall ${at}`,
  );
  const plots = [
    { ...forest, y: { label: 'Condition', categories } },
    { ...stacks, x: { label: 'Condition', categories } },
  ];
  const { svg, omitted } = renderFigure(figure({ width, height: 60, columns: 1 }), plots);
  expect([...omitted, ...textFaults(svg)]).toEqual([]);
});
