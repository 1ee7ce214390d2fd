import { spawnSync } from 'node:child_process';
import { inflateSync } from 'node:zlib';
import { cross, max, mean, range } from 'd3-array';
import { expect, test } from 'vitest';
import { exportArtwork } from '../../../../src/main/files/export/figures';
import { renderAlone, renderFigure } from '../../../../src/shared/figures/figure';
import { figureSchema } from '../../../../src/shared/project/figures';
import { cloud, names, samplePlots } from '../../../support/sample-plots';

const artwork = renderAlone(names);
const provenance = [['Lexicon', 'ʃ </desc>']];
const exported = async (format, of = artwork, dpi = 300) =>
  Buffer.from(await exportArtwork(of, format, dpi, provenance));

function pdfStreams(pdf) {
  const streams = [...pdf.toString('latin1').matchAll(/\nstream\n(.*?)\nendstream/gs)];
  return streams
    .map(([, data]) => Buffer.from(data, 'latin1'))
    .filter((data) => data[0] === 0x78)
    .map((data) => inflateSync(data).toString('latin1'));
}

test('SVG has real text, its font and its provenance', async () => {
  const svg = (await exported('svg')).toString();
  expect(svg).toMatch(/^<svg [^>]*width="240.94pt"/);
  expect(svg).toContain('>t͡ʃa</text>');
  expect(svg).toMatch(/@font-face\{font-family:'DejaVu Sans';src:url\(data:font\/ttf;base64,AAEAAA/);
  expect(svg).toContain('<desc>Lexicon: ʃ &lt;/desc&gt;</desc>');
});

test('PDF is a vector page of the true size, with embedded fonts', async () => {
  const pdf = (await exported('pdf')).toString('latin1');
  expect(pdf).toContain('/MediaBox [0 0 240.944882');
  expect(pdf.match(/\/FontFile2/g)).toHaveLength(2);
  expect(pdf).not.toMatch(/\/Subtype \/Image|Helvetica/);
});

test('PDF draws tie bars and other marks of no width, at 8 pt', async () => {
  const svg = artwork.svg.replace(/\n.*\n/s, '\n<text x="10" y="20">t͡ʃɹ̩</text>\n');
  const page = pdfStreams(await exported('pdf', { ...artwork, svg })).find((stream) => stream.includes('BT'));
  expect(
    page
      .match(/<[0-9a-f]+>/g)
      .join('')
      .match(/\w{4}/g),
  ).toHaveLength(5);
  const scales = [...page.matchAll(/^(\S+) .* cm$/gm)].map(([, scale]) => Number(scale));
  expect(scales.reduce((product, scale) => product * scale) * Number(/ (\S+) Tf/.exec(page)[1])).toBeCloseTo(8, 2);
});

test('a PDF does not depend on those made before it', async () => {
  const withText = (text) => ({
    ...artwork,
    svg: artwork.svg.replace(/\n.*\n/s, `\n<text x="10" y="20">${text}</text>\n`),
  });
  // The glyph of ž is built from that of z.
  await exported('pdf', withText('ž'));
  expect(pdfStreams(await exported('pdf', withText('z'))).join()).toContain('<007a>');
});

test('PNG has the pixels of its resolution, and says so', async () => {
  const png = await exported('png', artwork, 254);
  expect(png.readUInt32BE(16)).toBe(850);
  expect(png.readUInt32BE(png.indexOf('pHYs') + 4)).toBe(10_000);
  expect(png.includes('Lexicon: ʃ')).toBe(true);
  const rows = inflateSync(png.subarray(png.indexOf('IDAT') + 4));
  expect(rows).toHaveLength(png.readUInt32BE(20) * (1 + 3 * 850));
  expect([...rows.subarray(0, 4)]).toEqual([0, 255, 255, 255]);
});

test.skipIf(spawnSync('pdftoppm', ['-v']).error)('Poppler draws the PDF as resvg draws the PNG', async () => {
  const figure = renderFigure(figureSchema.parse({ width: 177.8, height: 304.8 }), [...samplePlots, cloud(1200)]);
  const [dpi, width, height, side] = [200, 1400, 2400, 20];
  const png = await exported('png', figure, dpi);
  const rows = inflateSync(png.subarray(png.indexOf('IDAT') + 4));
  const size = ['-r', dpi, '-W', width, '-H', height, '-thinlinemode', 'shape'];
  const { stdout } = spawnSync('pdftoppm', size, { input: await exported('pdf', figure), maxBuffer: 2e7 });
  const pixels = stdout.subarray(-3 * width * height);
  // The two smooth edges differently, so squares of 2.5 mm are compared, by their mean green.
  const square = cross(range(side), range(side));
  const differences = cross(range(0, width, side), range(0, height, side), (left, top) =>
    mean(square, ([x, y]) => {
      const at = 3 * ((top + y) * width + left + x) + 1;
      return pixels[at] - rows[at + top + y + 1];
    }),
  );
  // A missing point would make about 30, out of 255.
  expect(max(differences, Math.abs)).toBeLessThan(12);
});

test('a PNG too large to hold is refused', async () => {
  await expect(exported('png', { ...artwork, width: 850, height: 1100 }, 1200)).rejects.toThrow(/lower resolution/);
});
