import { expect, test } from 'vitest';
import { toBibtex } from '../../src/main/files/export/bibtex';
import { headingRuns, plainText, proseRuns } from '../../src/shared/apa';
import { citedIn, referenceRuns, withNeededLetters } from '../../src/shared/references';

const article = {
  key: 'vitevitch2004web',
  type: 'article',
  authors: ['Vitevitch, Michael S.', 'Luce, Paul A.'],
  year: 2004,
  title: 'A Web-based interface to calculate phonotactic probability for words and nonwords in English',
  venue: 'Behavior Research Methods, Instruments, & Computers',
  volume: '36',
  issue: '3',
  pages: '481–487',
  doi: '10.3758/BF03195594',
};
const dictionary = {
  key: 'cmudict',
  type: 'misc',
  authors: ['Carnegie Mellon University'],
  year: 2014,
  title: 'CMUdict',
};
const italics = (runs) => runs.filter(({ italic }) => italic).map(({ text }) => text);

test('an article in APA style', () => {
  expect(plainText(referenceRuns(article))).toBe(
    'Vitevitch, M. S., & Luce, P. A. (2004). A Web-based interface to calculate phonotactic probability for words and ' +
      'nonwords in English. Behavior Research Methods, Instruments, & Computers, 36(3), 481–487. ' +
      'https://doi.org/10.3758/BF03195594',
  );
  expect(italics(referenceRuns(article))).toEqual(['Behavior Research Methods, Instruments, & Computers, 36']);
});

test('the works that a text cites, in either form, are listed once and in alphabetical order', () => {
  const keysFor = (text) => citedIn([text], [article, dictionary, { ...article }]).map(({ key }) => key);
  expect(keysFor('Vitevitch and Luce (2004) used it (Carnegie Mellon University, 2014).')).toEqual([
    'cmudict',
    'vitevitch2004web',
  ]);
  expect(keysFor('It is common (Vitevitch & Luce, 2004).')).toEqual(['vitevitch2004web']);
});

test('a year keeps its letter only beside another work of that author and year', () => {
  const [first, second] = ['a', 'b'].map((letter) => ({ ...article, letter }));
  const text = 'See (Vitevitch & Luce, 2004a).';
  const [both, one] = [second, dictionary].map((other) => withNeededLetters([first, other]));
  expect([both.work(first), both.text(text)]).toEqual([first, text]);
  expect([one.work(first), one.text(text)]).toEqual([article, 'See (Vitevitch & Luce, 2004).']);
});

test('BibTeX protects capitals, ampersands and the names of organizations', () => {
  const bibtex = toBibtex([article, dictionary]);
  expect(bibtex).toContain('author = {Vitevitch, Michael S. and Luce, Paul A.}');
  expect(bibtex).toMatch(/title = \{A \{Web\}-based .* in \{English\}\}/);
  expect(bibtex).toContain('journal = {Behavior Research Methods, Instruments, \\& Computers}');
  expect(bibtex).toContain('pages = {481--487}');
  expect(bibtex).toContain('@misc{cmudict,\n  author = {{Carnegie Mellon University}},\n  title = {{CMUdict}},');
});

test('statistical symbols are italic, and other lone letters are not', () => {
  expect(italics(proseRuns('In R, p and t scored r = .77, ΔR² = .03, F(1, 89) = 7.5, p < .001.'))).toEqual([
    'r',
    'R',
    'F',
    'p',
  ]);
  expect(italics(headingRuns({ key: 'r2', label: 'Cross-validated R²' }))).toEqual(['R']);
});
