import type { Screen } from '../../../../shared/design/description';
import { InputError } from '../../../../shared/errors';
import { oncePer } from '../../memoize';
import { morphologyOf } from '../../phonology/affixes';
import { spellingKey, wordsSounding, wordsSpelled } from '../../phonology/dictionary';
import { inflectionOf } from '../../phonology/inflection';
import { readEach } from '../../phonology/transcription';
import type { Lexicon } from '../../phonology/types';
import { soundKey } from '../../phonology/word';
import { toIpa } from '../../phonology/write-word';
import type { Candidate } from '../candidate';
import { tabooLook, tabooSound } from './taboo';

/** Why a word is left out. */
export interface Reason {
  rule: keyof Screen;
  /** The real, taboo or banned word behind it; '' if that has no spelling. */
  word: string;
  /** What it has to do with that word, where the rule leaves that open. */
  phrase?: string;
}

export function describeReason({ rule, word, phrase = '' }: Reason): string {
  const detail = word ? `${phrase} (“${word}”)` : phrase;
  const phrases = {
    realWords: word ? `the real word “${word}”` : 'a real word',
    inflections: `an inflection of “${word}”`,
    taboo: `like the taboo word “${word}”`,
    lookalikes: detail,
    oddSpellings: detail,
    banned: `banned as “${word}”`,
    exclude: `an item of “${word}”`,
  };
  return phrases[rule];
}

/** Whatever could be held against a word's sounds, whichever rules are on. */
const objections = oncePer((lexicon: Lexicon) =>
  oncePer(({ key, word }: Candidate): Reason[] => {
    const real = wordsSounding(lexicon, word).at(0);
    const stem = inflectionOf(lexicon, word)?.stem;
    const taboo = tabooSound(lexicon, key);
    const reasons: Reason[] = [];
    if (real !== undefined) reasons.push({ rule: 'realWords', word: real });
    if (stem && real === undefined)
      reasons.push({ rule: 'inflections', word: stem.spellings.at(0) ?? toIpa(lexicon, stem) });
    if (taboo) reasons.push({ rule: 'taboo', word: taboo });
    return reasons;
  }),
);

interface Bans {
  sounds: Map<string, string>;
  spellings: Set<string>;
}

/** A banned word is out by its letters, and by its sounds whether it is taken as a spelling or as a transcription. */
const bansOf = oncePer((lexicon: Lexicon) =>
  oncePer((banned: string[]): Bans => {
    const sounds = new Map<string, string>();
    for (const notation of [undefined, 'ipa', 'spelling'] as const) {
      readEach(lexicon, banned, { notation }).forEach(
        (reading, place) => 'word' in reading && sounds.set(soundKey(reading.word.segments), banned[place]),
      );
    }
    return { sounds, spellings: new Set(banned.map(spellingKey)) };
  }),
);

/** The earlier set of items, if any, that has a word. */
function earlierSet(lexicon: Lexicon, { exclude }: Screen, has: (bans: Bans) => boolean): Reason | undefined {
  for (const { name, words } of exclude) {
    if (!words)
      throw new InputError(
        `The items of “${name}” are to be left out, but it has not been read. Drop that file under Shape.`,
      );
    if (has(bansOf(lexicon)(words))) return { rule: 'exclude', word: name };
  }
}

/** Whether the user has ruled a spelling out, by a ban or by an earlier set of items. */
export function banOn(lexicon: Lexicon, spelling: string, screen: Screen): Reason | undefined {
  if (bansOf(lexicon)(screen.banned).spellings.has(spellingKey(spelling))) return { rule: 'banned', word: spelling };
  return earlierSet(lexicon, screen, ({ spellings }) => spellings.has(spellingKey(spelling)));
}

export function objectionToSpelling(lexicon: Lexicon, spelling: string, screen: Screen): Reason | undefined {
  if (screen.realWords && wordsSpelled(lexicon, spelling).length > 0) return { rule: 'realWords', word: spelling };
  const ban = banOn(lexicon, spelling, screen);
  if (ban) return ban;
  const stem = screen.inflections && lexicon.hasSpellings && morphologyOf(lexicon).inflectedWord(spellingKey(spelling));
  if (stem) return { rule: 'inflections', word: stem };
  const taboo = screen.taboo && tabooLook(lexicon, spelling);
  return taboo ? { rule: 'taboo', word: taboo } : undefined;
}

/** Gives the reason for leaving a word out, if there is one. Spellings that Blafe makes are screened as they are made. */
export function screener(lexicon: Lexicon, screen: Screen): (candidate: Candidate) => Reason | undefined {
  const objectionsTo = objections(lexicon);
  const { sounds } = bansOf(lexicon)(screen.banned);
  return (candidate) => {
    const banned = sounds.get(candidate.key);
    if (banned) return { rule: 'banned', word: banned };
    const reason =
      earlierSet(lexicon, screen, (set) => set.sounds.has(candidate.key)) ??
      (candidate.vetted === undefined ? objectionsTo(candidate).find(({ rule }) => screen[rule]) : undefined);
    return reason ?? (candidate.spelling ? objectionToSpelling(lexicon, candidate.spelling, screen) : undefined);
  };
}
