import { plainText, proseRuns, type Run } from './apa';
import type { Reference } from './findings';
import { citedIn, referenceRuns, withNeededLetters } from './references';

export interface Block {
  runs: Run[];
  isSubheading?: boolean;
}

/** A part of a document, for the screen and for every format. */
export interface Section {
  heading: string;
  blocks: Block[];
}

export const REFERENCES = 'References';

/** A document in plain text, before its statistics are set in italics and its references are listed. */
export interface Draft {
  sections: { heading: string; passages: { heading?: string; paragraphs: string[] }[] }[];
  /** Other text that may cite a work, such as the notes of its tables. */
  notes?: string[];
}

export const referenceSection = (references: Reference[]): Section => ({
  heading: REFERENCES,
  blocks: references.map((reference) => ({ runs: referenceRuns(reference) })),
});

const textOf = ({ sections, notes = [] }: Draft): string[] => [
  ...sections.flatMap(({ passages }) => passages.flatMap(({ paragraphs }) => paragraphs)),
  ...notes,
];

/** Each draft with the list of the `sources` that it cites. What has nothing to say is left out. */
export function typeset(drafts: Draft[], sources: Reference[]): { documents: Section[][]; references: Reference[] } {
  const references = citedIn(drafts.flatMap(textOf), sources);
  const lettered = withNeededLetters(references);
  const blocksOf = ({ heading, paragraphs }: Draft['sections'][0]['passages'][0]): Block[] => [
    ...(heading && paragraphs.length > 0 ? [{ runs: [{ text: heading }], isSubheading: true }] : []),
    ...paragraphs.map((text) => ({ runs: proseRuns(lettered.text(text)) })),
  ];
  const documents = drafts.map((draft) =>
    [
      ...draft.sections.map(({ heading, passages }) => ({ heading, blocks: passages.flatMap(blocksOf) })),
      referenceSection(citedIn(textOf(draft), references).map(lettered.work)),
    ].filter(({ blocks }) => blocks.length > 0),
  );
  return { documents, references: references.map(lettered.work) };
}

export function sectionText({ blocks }: Section): string {
  return blocks.map(({ runs }) => plainText(runs)).join('\n\n');
}
