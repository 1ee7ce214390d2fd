import { deviation, mean } from 'd3-array';
import { distance } from 'fastest-levenshtein';
import { type Description, matchedScores } from '../../../../shared/design/description';
import { addCount, inner, spacedSample } from '../../collections';
import { oncePer } from '../../memoize';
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
import { passesScreen } from '../space/source';
import { searchSpace } from '../space/search';
import { distinct, type Space } from '../space/space';
import { bestSpelling, spellingStandards } from '../spelling/spellings';
import { twinSpaces } from '../space/twin-spaces';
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
const SAMPLE_FOR_SD = 150;
const TRIES_PER_ROUND = 200;
/** The rounds of search are divided among the real words, since what one search finds serves the others too. */
const ROUNDS = { inAll: 120, least: 3 };
/** Far above the costs of repetition and oddness, so that a close match comes first. */
const MISFIT_COST = 2000;
/** Readers see length at a glance. With so small an SD, one letter too many outweighs any other misfit. */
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
  const isSpelledAsScored = oncePer((candidate: Candidate): boolean => {
    const spelling = bestSpelling(lexicon, candidate, description);
    return spelling?.text === writtenAs(lexicon, candidate) && spellingStandards[0](spelling);
  });
  const counts = (candidate: Candidate): boolean => !isWritten || isOwnList || isSpelledAsScored(candidate);
  // Checking a spelling is slow, so it is skipped for words outside the bounds, which only guide the search.
  const sieve = () => (candidate: Candidate, isInside: boolean) => !isInside || counts(candidate);
  const isAffixed = oncePer((candidate: Candidate) =>
    Boolean(morphologyOf(lexicon).affixOf(lettersOf(candidate), candidate.syllables.length)),
  );
  const isInflected = oncePer((candidate: Candidate) =>
    Boolean(morphologyOf(lexicon).suffixOf(lettersOf(candidate), 1)),
  );
  const listed = new Trie(
    reals.map(({ word }) => word),
    'forward',
  );
  // A long word one sound away from any of the list would prime it. Short ones can hardly avoid that.
  const passes = passesScreen(lexicon, description);
  const isUsable = (candidate: Candidate): boolean =>
    passes(candidate) &&
    (isOwnList || candidate.syllables.length < 2 || oneEditAway(listed, candidate.word.segments).length === 0);
  const hasLetterCount = matched.some(({ name }) => name === LETTERS.name);
  // What one word's search has found serves the later words too: those of its space, or those as long in print.
  const pools = new Map<Space | string, Map<string, Candidate>>();
  const poolFor = (word: Candidate, space: Space): Map<string, Candidate> =>
    inner(pools, hasLetterCount ? `${word.syllables.length} ${lettersOf(word).length}` : space);
  const keep = (word: Candidate, space: Space): Map<string, Candidate> => {
    const pool = poolFor(word, space);
    return pool.has(word.stressedKey) ? pool : pool.set(word.stressedKey, word);
  };
  const usableIn = oncePer((space: Space): Candidate[] => {
    const usable = space.candidates.filter(isUsable);
    for (const word of usable) keep(word, space);
    return usable;
  });
  const spacesLike = twinSpaces(description, scores, isWritten);
  const rounds = Math.max(ROUNDS.least, ROUNDS.inAll / reals.length);
  const rivals = new Map<string, number>();

  return reals.map((real, place) => {
    scores.progress(place / reals.length, 'Seeking twins');
    const quiet = scores.within(place / reals.length, place / reals.length);
    const spaces = spacesLike(real, isAffixed(real));
    const space = spaces.next().value as Space;
    const sample = (within: Space): readonly Candidate[] =>
      spacedSample(isWritten ? usableIn(within) : within.candidates, SAMPLE_FOR_SD);
    const goals = matched.map(({ name, index }) => ({
      index,
      model: name,
      value: quiet.of(name, reals)[place],
      sd: name === LETTERS.name ? LETTERS.sd : deviation(quiet.of(name, sample(space)).filter(Number.isFinite)) || 1,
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
    const wanted = CHOICE + addCount(rivals, JSON.stringify([isWritten || template, bounds])) - 1;

    const isApt = (candidate: Candidate): boolean => {
      if (isOwnList) return candidate.key !== real.key;
      if (description.shape.affixes === 'none' && isInflected(candidate) && !isInflected(real)) return false;
      return !givesAway(real.key, candidate.key) && !givesAway(lettersOf(real), lettersOf(candidate));
    };
    const seek = (within: Space): Candidate[] => {
      const usable = usableIn(within);
      if (!within.sampled) return usable.filter(isApt);
      const pool = poolFor(real, within);
      const alike = [...pool.values()].filter(isApt);
      // Words with another number of letters are starting points for the search, and a last resort.
      const others = hasLetterCount && alike.length < 2 * wanted ? usable.filter(isApt) : [];
      const admits = (child: Candidate): boolean =>
        isUsable(child) && (keep(child, within) === pool || alike.length === 0) && isApt(child);
      const triesPerParent = Math.ceil(TRIES_PER_ROUND / wanted);
      const request = { bounds, wanted, sieve, donors: usable, triesPerParent, rounds, admits };
      const start = alike.length > 0 ? alike : others;
      return distinct([...searchSpace({ ...within, candidates: sample(within) }, start, request, quiet), ...others]);
    };
    let candidates = seek(space);
    const tolerated = isWritten ? bounds : goals.map((goal) => around(goal, PLAINNESS));
    const hasEnough = (): boolean => {
      let found = 0;
      return withinBounds(tolerated, candidates, quiet).some((word) => counts(word) && ++found >= wanted / 2);
    };
    while (!hasEnough()) {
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
