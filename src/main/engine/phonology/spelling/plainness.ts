import { addCount } from '../../collections';
import { cached } from '../../memoize';
import type { Alignments, Path } from './align';

/** Words that start with the same letters count once, so that "choir" and "choirboy" are one piece of evidence. */
const STEM_LETTERS = 4;

/** A way of spelling a sound is an exception if a smaller share of the stems has it. */
const USUAL_SHARE = 1 / 250;

/** A letter that is silent this often before another, as in "tch" and "dge", says nothing of the sound before it. */
const RELIABLY_SILENT = 0.75;

const pairAt = ({ graphones }: Alignments, path: Path, place: number): string =>
  graphones[path[place] - 1][0] + (place + 1 < path.length ? graphones[path[place + 1] - 1][0] : '');

/** Tests whether the first of two letters is reliably silent, as in "tc". */
export function mutedPairTest(alignments: Alignments): (pair: string) => boolean {
  const silence = new Map<string, number>();
  for (const word of alignments.words) {
    word.forEach((graphone, place) => {
      const isSilent = alignments.graphones[graphone - 1][1].length === 0;
      addCount(silence, pairAt(alignments, word, place), Number(isSilent) - RELIABLY_SILENT);
    });
  }
  return (pair) => (silence.get(pair) ?? 0) > 0;
}

/** Cuts a path into graphemes: each sounded letter with the silent ones that belong to it, like the "oul" of "should". */
function graphemeCutter(alignments: Alignments): (path: Path) => string[] {
  const isSilent = (graphone: number): boolean => alignments.graphones[graphone - 1][1].length === 0;
  const isMuted = mutedPairTest(alignments);
  return (path) => {
    const graphemes: string[] = [];
    path.forEach((graphone, place) => {
      if (!isSilent(graphone)) graphemes.push(String.fromCharCode(graphone));
      else if (graphemes.length === 0 || !isMuted(pairAt(alignments, path, place)))
        graphemes.push((graphemes.pop() ?? '') + String.fromCharCode(graphone));
    });
    return graphemes;
  };
}

/**
 * How far a guess keeps to usual ways of spelling, from 0 to 1. The sequence models remember single words, and would
 * write "choive" after "choir" and "thrould" after "should".
 */
export function plainness(alignments: Alignments): (path: Path) => number {
  const { graphones, words } = alignments;
  const graphemesOf = graphemeCutter(alignments);
  const stems = new Set<string>();
  const stemsWith = new Map<string, Set<string>>();
  for (const word of words) {
    const stem = word.slice(0, STEM_LETTERS).reduce((letters, graphone) => letters + graphones[graphone - 1][0], '');
    stems.add(stem);
    for (const grapheme of graphemesOf(word)) cached(stemsWith, grapheme, () => new Set<string>()).add(stem);
  }
  const counts = new Map([...stemsWith].map(([grapheme, { size }]) => [grapheme, size]));
  const factorOf = (grapheme: string): number =>
    Math.min(1, (counts.get(grapheme) ?? 0.5) / (USUAL_SHARE * stems.size)) ** 2;
  return (path) => graphemesOf(path).reduce((product, grapheme) => product * factorOf(grapheme), 1);
}
