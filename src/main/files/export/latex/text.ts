import type { Run } from '../../../../shared/apa';
import { printable } from '../../../../shared/markup';
import { accents } from './symbols';

const special: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '\\textquotedbl{}',
  '`': '\\textasciigrave{}',
  // Braces keep these from being read as part of the command before them, or as half of a ligature.
  '[': '{[}',
  ']': '{]}',
  '*': '{*}',
  '-': '-{}',
  ',': ',{}',
  "'": "'{}",
};
const specials = /[\\~^<>|"`[\]*&%$#_{}]|([-,'])(?=\1)/g;

/** Escapes what TeX would take for an instruction. */
export function escapeLatex(text: string): string {
  return printable(text).replace(specials, (character) => special[character] ?? `\\${character}`);
}

const ties = /[\u035c\u0361]/;

function withAccents(cluster: string): string {
  const [base, ...marks] = cluster.normalize('NFD');
  let code = /^[ij]$/.test(base) && /[\u0300-\u030f]/.test(marks.join('')) ? `\\${base}` : escapeLatex(base);
  for (const mark of marks) code = accents.has(mark) ? `${accents.get(mark)}{${code}}` : code + mark;
  return code;
}

/** A letter with marks, or two tied letters, in TeX's own notation. */
function forPdfLatex(cluster: string): string {
  const tie = ties.exec(cluster)?.[0];
  const letters = (cluster.replace(ties, '').match(/\P{M}\p{M}*/gu) ?? []).map(withAccents).join('');
  return tie ? `${accents.get(tie)}{${letters}}` : letters;
}

/**
 * Text for any LaTeX engine. It stays in Unicode, but pdfLaTeX cannot read combining marks, so n̩ is given both ways:
 * \marked{n̩}{\textsyllabic{n}}.
 */
export function latexText(text: string): string {
  const clusters = printable(text)
    .normalize('NFC')
    .split(/(\P{M}\p{M}*[\u035c\u0361]\p{M}*\P{M}\p{M}*|\P{M}\p{M}+|[\u01cd-\u01dc\u1e00-\u1eff])/u);
  return clusters
    .map((part, index) =>
      index % 2 === 0 ? escapeLatex(part) : `\\marked{${escapeLatex(part)}}{${forPdfLatex(part)}}`,
    )
    .join('');
}

export function latexRuns(runs: Run[]): string {
  return runs.map(({ text, italic }) => (italic ? `\\textit{${latexText(text)}}` : latexText(text))).join('');
}
