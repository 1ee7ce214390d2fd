import { sectionText } from '../../src/shared/manuscript';

/** The paper as a reader meets it. With `isWhole`, every analysis and detail is first marked as planned. */
export async function readPaper({ call }, isWhole = false) {
  if (isWhole) {
    const { items } = await call('paper.text');
    await call('paper.mark', { standings: Object.fromEntries(items.map(({ id }) => [id, 'planned'])) });
  }
  const paper = { ...(await call('paper.view')), ...(await call('paper.text')) };
  const textOf = (sections, ...headings) =>
    sections
      .filter(({ heading }) => headings.includes(heading))
      .map(sectionText)
      .join('\n\n');
  return {
    ...paper,
    methods: textOf(paper.text, 'Methods'),
    results: textOf(paper.text, 'Results'),
    references: textOf(paper.text, 'References'),
    explored: textOf(paper.supplement, 'Supplementary methods', 'Exploratory analyses'),
  };
}
