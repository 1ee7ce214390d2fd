import { levelNames, scoresUsed, type Description } from '../../../../shared/design/description';
import { type Stimulus, stimuliOf } from '../../../../shared/design/stimuli';
import { InputError } from '../../../../shared/errors';
import { finiteOrNull } from '../../../../shared/numbers';
import type { Design, StimulusColumns } from '../../../../shared/project/designs';
import { toneOf } from '../../../../shared/score/description';
import { describeScore } from '../../models/score-names';
import type { Lexicon } from '../../phonology/types';
import { ipaOfSegments, toIpa, toSymbols } from '../../phonology/write-word';
import { type Candidate, watchedSounds } from '../candidate';
import { idOf } from './ids';
import { readStored } from './reading';
import type { Scores } from '../scores';
import { readRealWords, withSpelling } from '../spelling/written';

/** An item while its set is being made or changed. */
export interface Entry extends Omit<Stimulus, 'id' | 'ipa' | 'segments' | 'scores'> {
  candidate: Candidate;
  /** It has been swapped out, and only holds the place for its replacement. */
  isLeaving?: boolean;
}

export const blankEntry = { spelling: '', otherReading: '', frame: '', twin: '', anchor: '', locked: false } as const;

/** Keeps as many units (an item, or a frame's items) as fit: first the locked ones, then those that are not leaving. */
export function withinRoom(units: Entry[][], room: number): Entry[][] {
  const claim = (unit: Entry[]): number =>
    unit.some(({ locked }) => locked) ? 2 : Number(!unit.some(({ isLeaving }) => isLeaving));
  const surplus = new Set(units.toSorted((a, b) => claim(b) - claim(a)).slice(room));
  const locked = [...surplus].flat().find((entry) => entry.locked);
  if (locked) {
    throw new InputError(
      `The design has no place left for the locked item “${locked.spelling}”. Unlock it, or make room for it.`,
    );
  }
  return units.filter((unit) => !surplus.has(unit));
}

export function entriesOf(
  lexicon: Lexicon,
  design: Design,
  keep: (stimulus: Stimulus) => boolean = () => true,
): Entry[] {
  return stimuliOf(design)
    .filter(keep)
    .map((stimulus) => ({ ...stimulus, candidate: withSpelling(readStored(lexicon, stimulus), stimulus.spelling) }));
}

const twinTexts = (entries: readonly Entry[]): string[] => [...new Set(entries.flatMap(({ twin }) => twin || []))];

export function scoreColumns(
  names: readonly string[],
  entries: readonly Entry[],
  scores: Scores,
): StimulusColumns['scores'] {
  const texts = twinTexts(entries);
  const reals = readRealWords(scores.lexicon, texts);
  const written = entries.map(({ candidate, spelling }) => withSpelling(candidate, spelling));
  return names.map((name) => {
    const { label, family } = describeScore(scores.models, name);
    const ofTwin = new Map(scores.of(name, reals).map((value, place) => [texts[place], value]));
    return {
      name,
      label,
      tone: toneOf(family),
      values: scores.of(name, written).map(finiteOrNull),
      ...(texts.length > 0 && { twinValues: entries.map(({ twin }) => finiteOrNull(ofTwin.get(twin))) }),
    };
  });
}

export function toColumns(entries: readonly Entry[], description: Description, scores: Scores): StimulusColumns {
  const { lexicon } = scores;
  const column = <Key extends keyof Entry>(key: Key): Entry[Key][] => entries.map((entry) => entry[key]);
  const words = entries.map(({ candidate }) => candidate.word);
  const texts = twinTexts(entries);
  return {
    id: words.map((word) => idOf(lexicon.alphabet, word)),
    role: column('role'),
    spelling: column('spelling'),
    otherReading: column('otherReading'),
    ipa: words.map((word) => toIpa(lexicon, word)),
    segments: words.map((word) => toSymbols(lexicon, word)),
    frame: column('frame'),
    twin: column('twin'),
    anchor: column('anchor'),
    locked: column('locked'),
    factors: description.factors.map((factor, place) => ({
      name: factor.name,
      levels: levelNames(factor),
      values: entries.map(({ levels }) => levels[place] ?? ''),
    })),
    sounds: (['ending', 'onset', 'vowel'] as const).map((kind) => ({
      kind,
      values: entries.map(({ candidate }) => ipaOfSegments(lexicon.alphabet, watchedSounds[kind](candidate))),
    })),
    realWords: readRealWords(lexicon, texts).map(({ word }, place) => ({
      twin: texts[place],
      id: idOf(lexicon.alphabet, word),
      spelling: word.spelling ?? '',
      ipa: toIpa(lexicon, word),
      segments: toSymbols(lexicon, word),
    })),
    scores: scoreColumns(scoresUsed(description), entries, scores),
  };
}
