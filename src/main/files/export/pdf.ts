import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Artwork } from '../../../shared/figures/figure';
import type { Provenance } from '../../../shared/files';
import { printable } from '../../../shared/markup';
import { facesOf, fontBytes, type Face } from './fonts';
import { drawSvg } from './pdf-drawing';
import { provenanceLines } from './provenance';

/** Parsing a font takes longer than drawing a figure, so documents share the parsed ones. */
const parsedFonts = new Map<Face, object>();

function addFont(document: PDFKit.PDFDocument, face: Face): void {
  document.registerFont(face, (parsedFonts.get(face) as Buffer | undefined) ?? fontBytes(face)).font(face);
  const embedded = (document as unknown as { _font: { font: object } })._font;
  // A cached glyph remembers the text that it stood for in another document.
  parsedFonts.set(face, Object.assign(embedded.font, { _glyphs: {} }));
}

/** A vector PDF with its fonts embedded. */
export function toPdf({ svg, name, width, height }: Artwork, provenance: Provenance): Promise<Uint8Array> {
  // pdfkit needs a date, and makes the file's id from it.
  const info = {
    Title: printable(name),
    Subject: provenanceLines(provenance).join('; '),
    Creator: 'Blafe',
    CreationDate: new Date(0),
  };
  const document = new PDFDocument({ size: [width, height], margin: 0, pdfVersion: '1.4', font: '', info });
  for (const face of facesOf(svg)) addFont(document, face);
  drawSvg(document, svg);
  document.end();
  return buffer(document);
}
