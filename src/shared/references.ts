import type { Run } from './apa';
import type { Reference } from './findings';

/** "Pierrehumbert, Janet B." becomes "Pierrehumbert, J. B."; a name without a comma is an organization's. */
function withInitials(author: string): string {
  const [family, given] = author.split(/,\s*/);
  return given ? `${family}, ${given.replace(/(\p{L})\p{L}*\.?/gu, '$1.')}` : family;
}

function authorList(authors: string[]): string {
  const names = authors.map(withInitials);
  return names.length > 1 ? `${names.slice(0, -1).join(', ')}, & ${names.at(-1)}` : names.join('');
}

function sentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

function source({ type, title, venue = '', volume, issue, pages, publisher }: Reference): Run[] {
  const italic = (text: string): Run => ({ text, italic: true });
  const range = pages?.replace(/-+/, '–');
  switch (type) {
    case 'article':
      return [
        { text: `${sentence(title)} ` },
        italic(volume ? `${venue}, ${volume}` : venue),
        { text: `${issue ? `(${issue})` : ''}${range ? `, ${range}` : ''}.` },
      ];
    case 'incollection':
    case 'inproceedings':
      return [
        { text: `${sentence(title)} In ` },
        italic(venue),
        { text: `${range ? ` (pp. ${range})` : ''}.${publisher ? ` ${sentence(publisher)}` : ''}` },
      ];
    case 'phdthesis':
      return [italic(title), { text: ` [Doctoral dissertation, ${venue}].` }];
    case 'unpublished':
      return [italic(title), { text: ` [Unpublished manuscript].${venue && ` ${sentence(venue)}`}` }];
    case 'book':
    case 'misc':
      return [italic(sentence(title)), { text: venue && ` ${sentence(venue)}` }];
  }
}

/** An entry of an APA reference list. */
export function referenceRuns(reference: Reference): Run[] {
  const { authors, year, letter = '', doi } = reference;
  const link = doi ? [{ text: ` https://doi.org/${doi}` }] : [];
  return [{ text: `${sentence(authorList(authors))} (${year}${letter}). ` }, ...source(reference), ...link];
}

/** A work as the text cites it: "Hayes & Wilson, 2008". */
export function citation({ authors, year, letter = '' }: Reference): string {
  const families = authors.map((author) => author.split(',')[0]);
  return `${families.length > 2 ? `${families[0]} et al.` : families.join(' & ')}, ${year}${letter}`;
}

/** The works that a text cites, as “Hayes & Wilson, 2008” or as “Hayes and Wilson (2008)”: each once, in APA order. */
export function citedIn(paragraphs: string[], references: Reference[]): Reference[] {
  const text = paragraphs
    .join('\n')
    .replaceAll(' and ', ' & ')
    .replace(/ \((?=\d{4})/g, ', ');
  const byWork = new Map(references.map((reference) => [citation(reference), reference]));
  const order = ({ authors, year, title }: Reference): string =>
    `${authors.map(withInitials).join('!')} ${year} ${title}`;
  return [...byWork.values()]
    .filter((work) => text.includes(citation(work)))
    .sort((a, b) => order(a).localeCompare(order(b), 'en'));
}

/**
 * Turns “2007a” into “2007”, in the list and in the text, unless another work of those authors and that year is cited.
 */
export function withNeededLetters(references: Reference[]): {
  work: (reference: Reference) => Reference;
  text: (paragraph: string) => string;
} {
  const bare = (work: Reference): string => citation({ ...work, letter: '' });
  const alone = references.filter(
    (work) => work.letter && references.every((other) => other === work || bare(other) !== bare(work)),
  );
  return {
    work: (work) => (alone.includes(work) ? { ...work, letter: undefined } : work),
    text: (paragraph) => alone.reduce((text, work) => text.replaceAll(citation(work), bare(work)), paragraph),
  };
}
