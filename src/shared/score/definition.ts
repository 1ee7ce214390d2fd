import { group } from 'd3-array';
import { listed, quoted, uncapitalized } from '../format';
import { citation } from '../references';
import type { ScoreDescription } from './description';

/** A sentence of help as the rest of “X is”, with its sources at the end. */
export function withSources({ help, references }: Pick<ScoreDescription, 'help' | 'references'>): string {
  const sources = references.map(citation).join('; ');
  return uncapitalized(sources ? help.replace(/\.?$/, ` (${sources}).`) : help);
}

/** Scores for the methods: what each is, with its sources. Those that are described alike share a sentence. */
export function definitionsOf(scores: ScoreDescription[]): string[] {
  const distinct = new Map(scores.map((score) => [score.id, score]));
  return [...group(distinct.values(), (score) => score.definition ?? withSources(score))].map(([predicate, alike]) => {
    const names = alike.map(({ kind, label }) => (kind === 'model' ? label : quoted(label)));
    return `${alike.length > 1 ? 'Each of ' : ''}${listed(names)} is ${predicate}`;
  });
}
