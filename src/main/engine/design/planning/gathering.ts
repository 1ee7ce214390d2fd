import { median } from 'd3-array';
import { type Description, frameKind } from '../../../../shared/design/description';
import type { Candidate } from '../candidate';
import type { Scores } from '../scores';
import { NOTICEABLE } from '../screening/oddness';
import { searchSpace } from '../space/search';
import { passesScreen, passingScreen } from '../space/source';
import { distinct, type Space } from '../space/space';
import { isWellSpelled } from '../spelling/spellings';
import { type Cell, hasSoundsOf, membersOf, withSoundsOf } from './cells';
import { itemsPerCell } from './consistency';
import { varietySieve } from './shared-traits';

/** A cell's search goes on until it has this many good words for each item, and a few more. */
const CHOICE = { perItem: 1.4, more: 40 };
/** A frame needs a word in each of its cells. That happens only by chance, so frames need many more words. */
const CHOICE_FOR_FRAMES = { perItem: 9, more: 100 };
const TRIES_PER_PARENT = 10;

/** The space's screened candidates and, where it is only a sample, more that were sought for the cells that run short. */
export function gatherCandidates(space: Space, cells: Cell[], description: Description, scores: Scores): Candidate[] {
  const { lexicon } = scores;
  let found = passingScreen(lexicon, space.candidates, description);
  if (!space.sampled) return found;
  const [size, isFramed] = [itemsPerCell(description), frameKind(description) !== 'none'];
  const { perItem, more } = isFramed ? CHOICE_FOR_FRAMES : CHOICE;
  const wanted = Math.ceil(perItem * size + more);

  const oddness = (word: Candidate): number => scores.oddness(word);
  // In a small lexicon most parts are rare, and so most words are odd.
  const tolerated = Math.max(NOTICEABLE, median(found, oddness) ?? 0);
  const isOrdinary = (word: Candidate): boolean => oddness(word) <= tolerated;
  // Checking a spelling is slow, so it is skipped for words outside the cell, which only guide the search.
  const isGood = (word: Candidate, isInside: boolean): boolean =>
    isOrdinary(word) && (!isInside || !description.screen.oddSpellings || isWellSpelled(lexicon, word, description));
  const sieve = isFramed ? undefined : varietySieve(lexicon.alphabet, description, found, wanted, isGood);
  const donors = found.filter(isOrdinary);
  const passes = passesScreen(lexicon, description);

  const stocked = found.filter(({ vetted }) => vetted);

  for (const cell of cells) {
    // A stock has been through this search already.
    if (membersOf(cell, stocked, scores).length >= wanted) continue;
    // Words with another cell's sounds are kept too, since a frame needs one for every cell.
    const siblings: Candidate[] = [];
    const admits = (child: Candidate): boolean => passes(child) && siblings.push(child) > 0 && hasSoundsOf(cell, child);
    const request = { bounds: cell.bounds, wanted, sieve, donors, triesPerParent: TRIES_PER_PARENT, admits };
    searchSpace(space, withSoundsOf(cell, found), request, scores);
    found = distinct([...found, ...siblings]);
    // With one cell this short the design will fail, so the others need not be searched.
    if (membersOf(cell, found, scores).length < size / 4) break;
  }
  return found;
}
