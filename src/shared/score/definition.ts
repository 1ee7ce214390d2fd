import { group } from 'd3-array';
import { capitalized, listed, quoted, uncapitalized } from '../format';
import { citation } from '../references';
import type { ScoreDescription } from './description';

/** "bigram log probability", "GNM", "the count of neighbors". The user's own names stay as they were written. */
export function phraseOf({ kind, label }: Pick<ScoreDescription, 'kind' | 'label'>): string {
  if (kind !== 'model') return quoted(label);
  const lowered = uncapitalized(label);
  return /[^s]s$/.test(lowered) ? `the count of ${lowered}` : lowered;
}

/** A sentence of help as the rest of “X is”, with its sources at the end. */
export function withSources({ help, references }: Pick<ScoreDescription, 'help' | 'references'>): string {
  const sources = references.map(citation).sort().join('; ');
  return uncapitalized(sources ? help.replace(/\.?$/, ` (${sources}).`) : help);
}

function sentence(alike: ScoreDescription[], predicate: string): string {
  return capitalized(`${alike.length > 1 ? 'each of ' : ''}${listed(alike.map(phraseOf))} is ${predicate}`);
}

/** Scores for the methods: what each is, with its sources. A model is defined once, and its variants by how they differ. */
export function definitionsOf(scores: ScoreDescription[]): string[] {
  const distinct = new Map(scores.map((score) => [score.id, score]));
  const byDefinition = group(
    distinct.values(),
    (score) => score.definition ?? withSources(score),
    ({ departures }) => departures ?? '',
  );
  return [...byDefinition].flatMap(([definition, variants]) => {
    const plain = variants.get('');
    const varied = [...variants].flatMap(([departures, alike]) =>
      departures
        ? sentence(alike, `${plain ? 'the same score,' : `${definition} It was`} computed ${departures}.`)
        : [],
    );
    return plain ? [sentence(plain, definition), ...varied] : varied;
  });
}
