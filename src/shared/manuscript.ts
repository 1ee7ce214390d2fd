import { plainText, proseRuns, type Run } from './apa';
import type { Reference } from './findings';
import { referenceRuns } from './references';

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

/** Paragraphs, under a subheading if they have one. Without paragraphs there is no subheading either. */
export function blocksOf(paragraphs: string[], subheading?: string): Block[] {
  const heading = subheading && paragraphs.length > 0 ? [{ runs: [{ text: subheading }], isSubheading: true }] : [];
  return [...heading, ...paragraphs.map((text) => ({ runs: proseRuns(text) }))];
}

/** The sections that have something to say, and then the reference list. */
export function documentOf(sections: Section[], references: Reference[]): Section[] {
  const list = { heading: REFERENCES, blocks: references.map((reference) => ({ runs: referenceRuns(reference) })) };
  return [...sections, list].filter(({ blocks }) => blocks.length > 0);
}

export function sectionText({ blocks }: Section): string {
  return blocks.map(({ runs }) => plainText(runs)).join('\n\n');
}
