import { deviation, mean } from 'd3-array';
import { distance } from 'fastest-levenshtein';
import { type Description, matchedScores } from '../../../../shared/design/description';
import { addCount } from '../../collections';
import { cached, oncePer } from '../../memoize';
import { Trie } from '../../models/lexical/trie';
import { oneEditAway } from '../../models/neighbors';
import { readsSpelling } from '../../models/score-names';
import { morphologyOf } from '../../phonology/affixes';
import { spellingKey } from '../../phonology/dictionary';
import { type Candidate, templateOf } from '../candidate';
import { type Bound, withinBounds } from './cells';
import type { Scores } from '../scores';
import type { Measure } from '../selection/demands';
import type { Option } from '../selection/problem';
import { passingScreen } from '../space/source';
import { searchSpace } from '../space/search';
import { distinct, type Space } from '../space/space';
import { bestSpelling, spellingStandards } from '../spelling/spellings';
import { spacesLike } from '../space/twin-spaces';
import { readRealWords, writtenAs } from '../spelling/written';

/** In SDs of the candidates: a twin this near is as good as can be asked. */
const NEAR = 0.1;
/** In SDs: a plain twin this far off is as good as an affixed one that is exact. */
const PLAINNESS = 0.5;
/** As `NEAR`, for scores of spelling, which move in steps: that of OLD20 is a sixth of its SD. */
const NEAR_IN_PRINT = 0.3;
/** A twin this many SDs off is worth a note. */
const FAR = 1.5;
/** How many near words each real word should have to choose from. */
const CHOICE = 6;
/** Against the costs of sameness and oddness, so that closeness comes first. */
const MISFIT_COST = 2000;
/** A count that a reader sees at a glance, so one letter too many outweighs any other misfit. */
const LETTERS = { name: 'letters', sd: 0.1 };

/** A real word that needs a twin, and the words that could be it. */
export interface Twin {
  text: string;
  real: Candidate;
  space: Space;
  candidates: readonly Candidate[];
  misfit: (option: Option) => number;
  /** Whether a word is far from the real one on a matched score. */
  isUnlike: (candidate: Candidate, scores: Scores) => boolean;
}

/** Whether a twin would remind people of its word, as “gorden” does of “garden”. */
function givesAway(word: string, twin: string): boolean {
  return distance(word, twin) < Math.min(word.length, Math.max(2, word.length / 2));
}

export function twinsOf(description: Description, measures: readonly Measure[], scores: Scores): Twin[] {
  const { lexicon, models } = scores;
  const texts = description.twins ?? [];
  const isOwnList = Boolean(description.candidates);
  const matched = measures.filter(({ name }) => matchedScores(description).includes(name));
  const isWritten = matched.some(({ name }) => readsSpelling(models, name));
  const reals = readRealWords(lexicon, texts);
  const lettersOf = oncePer((candidate: Candidate) => spellingKey(writtenAs(lexicon, candidate)));
  const isWellSpelled = oncePer((candidate: Candidate): boolean => {
    const spelling = bestSpelling(lexicon, candidate, description);
    return spelling?.text === writtenAs(lexicon, candidate) && spellingStandards[0](spelling);
  });
  const isAffixed = (candidate: Candidate): boolean =>
    Boolean(morphologyOf(lexicon).affixOf(lettersOf(candidate), candidate.syllables.length));
  const isInflected = (candidate: Candidate): boolean =>
    Boolean(morphologyOf(lexicon).suffixOf(lettersOf(candidate), 1));
  const listed = new Trie(
    reals.map(({ word }) => word),
    'forward',
  );
  // A long word one sound away from any of the list would prime it. Short ones can hardly avoid that.
  const usable = (candidates: readonly Candidate[]): Candidate[] =>
    passingScreen(lexicon, candidates, description).filter(
      ({ word, syllables }) => isOwnList || syllables.length < 2 || oneEditAway(listed, word.segments).length === 0,
    );
  // What one word's search has found serves the later words too.
  const pools = new Map<Space, Candidate[]>();
  const poolOf = (space: Space): Candidate[] => cached(pools, space, () => usable(space.candidates));
  const rivals = new Map<string, number>();

  return reals.map((real, place) => {
    scores.progress(place / reals.length, 'Seeking twins');
    const quiet = scores.within(place / reals.length, place / reals.length);
    const spaces = spacesLike(real, description, lexicon, { isWritten, isAffixed: isAffixed(real) });
    const space = spaces.next().value as Space;
    const sample = (within: Space): readonly Candidate[] => (isWritten ? poolOf(within) : within.candidates);
    const goals = matched.map(({ name, index }) => ({
      index,
      model: name,
      value: quiet.of(name, reals)[place],
      sd: name === LETTERS.name ? LETTERS.sd : deviation(quiet.sorted(name, sample(space))) || 1,
    }));
    const around = ({ model, value, sd }: (typeof goals)[number], sds: number): Bound => ({
      model,
      range: [value - sds * sd, value + sds * sd],
      label: '',
    });
    const inPrint = goals.filter(({ model }) => readsSpelling(models, model));
    const bounds = goals.map((goal) => around(goal, inPrint.includes(goal) ? NEAR_IN_PRINT : NEAR));
    const template = templateOf(real);
    // Words that are alike compete for the same twins.
    const wanted = CHOICE + addCount(rivals, JSON.stringify([template, bounds])) - 1;

    const hasItsLetters = (candidate: Candidate): boolean =>
      !goals.some(({ model }) => model === LETTERS.name) || lettersOf(candidate).length === lettersOf(real).length;
    const isApt = (candidate: Candidate): boolean => {
      if (isOwnList) return candidate.key !== real.key;
      if (description.shape.affixes === 'none' && isInflected(candidate) && !isInflected(real)) return false;
      if (givesAway(real.key, candidate.key) || givesAway(lettersOf(real), lettersOf(candidate))) return false;
      // Reading a spelling back is slow, so it is spared the words that are only a last resort.
      return !isWritten || !hasItsLetters(candidate) || isWellSpelled(candidate);
    };
    const seek = (within: Space): Candidate[] => {
      const apt = poolOf(within).filter(isApt);
      if (!within.sampled) return apt;
      const exact = apt.filter(hasItsLetters);
      const admits = (child: Candidate): boolean =>
        usable([child]).length > 0 && (exact.length === 0 || hasItsLetters(child)) && isApt(child);
      const request = { bounds, wanted, triesPerParent: Math.ceil((isWritten ? 400 : 200) / wanted), admits };
      const found = searchSpace(
        { ...within, candidates: sample(within) },
        exact.length > 0 ? exact : apt,
        request,
        quiet,
      );
      pools.set(within, distinct([...poolOf(within), ...found.slice(0, 2 * wanted)]));
      return distinct([...found, ...(isWritten ? apt : [])]);
    };
    let candidates = seek(space);
    const tolerated = isWritten ? bounds : goals.map((goal) => around(goal, PLAINNESS));
    while (withinBounds(tolerated, candidates, quiet).length < wanted / 2) {
      const wider = spaces.next();
      if (wider.done) break;
      candidates = distinct([...candidates, ...seek(wider.value)]);
    }

    return {
      text: texts[place],
      real,
      space,
      candidates,
      misfit: ({ items }) =>
        MISFIT_COST *
        (mean(items, ({ candidate, values }) => {
          const unlike = Number(templateOf(candidate) !== template) + Math.abs(candidate.key.length - real.key.length);
          return goals.reduce(
            (total, { index, value, sd }) => total + ((values[index] - value) / sd) ** 2,
            // In print, the letters matter more than the pattern of consonants and vowels.
            (isWritten ? unlike * NEAR_IN_PRINT ** 2 : unlike) +
              (isAffixed(candidate) && !isAffixed(real) ? PLAINNESS ** 2 : 0),
          );
        }) ?? 0),
      isUnlike: (candidate, now) =>
        withinBounds(
          goals.map((goal) => around(goal, FAR)),
          [candidate],
          now,
        ).length === 0,
    };
  });
}
