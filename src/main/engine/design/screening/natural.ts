import type { Description } from '../../../../shared/design/description';
import { isListing, isOnFirstOnset } from '../../../../shared/design/factor';
import { cached, oncePer } from '../../memoize';
import { morphologyOf, stemsOf } from '../../phonology/affixes';
import { wordsSounding } from '../../phonology/dictionary';
import { isKnownWord } from '../../phonology/norms';
import { type Draft, draftSpellings, isClear, onsetSpellings } from '../../phonology/spelling/by-parts';
import type { Form, Lexicon } from '../../phonology/types';
import { soundKey } from '../../phonology/word';
import { type Candidate, firstOnset } from '../candidate';
import { parted, soundsSuffixed } from '../space/real-words';
import { wordHeardIn, wordMisspelledAs, wordSeenIn } from './lookalikes';
import { oddLettersIn } from './odd-letters';
import type { Reason } from './screen';

/** What a design asks of the words that Blafe makes for it. The user's own words are theirs to judge. */
interface Demands {
  realWords: boolean;
  lookalikes: boolean;
  oddSpellings: boolean;
  affixes: Description['shape']['affixes'];
  /** Whether the design chooses the first onset, or any other sounds or stress, which may then be as odd as it likes. */
  setsOnset: boolean;
  setsOthers: boolean;
}

/** A word's natural spellings, the best first, or why it is left out. One that is only heard may have neither. */
export interface Verdict {
  drafts: Draft[];
  flaw?: Reason;
}

function demandsOf({ screen, shape, factors, candidates, twins }: Description): Demands {
  const listings = factors.filter(isListing);
  const onOnset = listings.filter(isOnFirstOnset);
  return {
    realWords: screen.realWords && !candidates,
    lookalikes: screen.lookalikes && !candidates,
    oddSpellings: screen.oddSpellings && !candidates,
    // The twin of "teacher" may end like it.
    affixes: candidates || (twins && shape.affixes === 'none') ? 'allowed' : shape.affixes,
    setsOnset: onOnset.length > 0 || shape.onsets !== 'attested',
    setsOthers: listings.length > onOnset.length,
  };
}

const draftsOf = oncePer((lexicon: Lexicon) =>
  oncePer((models: readonly Form[]) => oncePer(({ word }: Candidate) => draftSpellings(lexicon, word, models))),
);

/** The spellings that the parts of stems give a word, the best first. */
export function plainDrafts(lexicon: Lexicon, candidate: Candidate): Draft[] {
  return draftsOf(lexicon)(stemsOf(lexicon))(candidate);
}

/** The rare word, name or brand that a word could be spelled as, and so would sound like. */
const rareWordOf = oncePer((lexicon: Lexicon) =>
  oncePer((candidate: Candidate): string | undefined => {
    const norms = lexicon.norms?.();
    if (!norms) return undefined;
    const onset = firstOnset(candidate);
    // Drafts spell a cluster in one way only, but "skulp" sounds like "sculp", so its other spellings are tried too.
    const clusters = onset.length > 1 ? onsetSpellings(lexicon, soundKey(onset)) : [];
    return plainDrafts(lexicon, candidate)
      .flatMap(({ text, onset: own }) => [
        text,
        ...clusters.flatMap((other) => (other === own ? [] : other + text.slice(own.length))),
      ])
      .find((text) => isKnownWord(norms, text));
  }),
);

export function isRealWord(lexicon: Lexicon, candidate: Candidate): boolean {
  return wordsSounding(lexicon, candidate.word).length > 0 || rareWordOf(lexicon)(candidate) !== undefined;
}

function judgeFor(lexicon: Lexicon, demands: Demands): (candidate: Candidate) => Verdict {
  const { realWords, lookalikes, oddSpellings, affixes, setsOnset, setsOthers } = demands;
  const lookalike = (word: string | undefined, phrase: string): Reason | undefined =>
    word === undefined ? undefined : { rule: 'lookalikes', word: lexicon.hasSpellings ? word : '', phrase };

  const flawOfText = (text: string, syllables: number): Reason | undefined => {
    const affix = morphologyOf(lexicon).affixOf(text, syllables);
    if (affixes === 'required' && !affix) return lookalike('', 'without an affix');
    if (!lookalikes) return undefined;
    return (
      (affixes === 'none' ? lookalike(affix, 'like a word with an affix') : undefined) ??
      lookalike(wordSeenIn(lexicon, text, syllables), 'built on a real word') ??
      (lexicon.hasSpellings
        ? lookalike(wordMisspelledAs(lexicon, text, syllables), 'a misspelling of a real word')
        : undefined)
    );
  };
  const flawOfLetters = (draft: Draft): Reason | undefined => {
    if (!oddSpellings || setsOthers) return undefined;
    if (!isClear(draft)) return { rule: 'oddSpellings', word: draft.text, phrase: 'easily misread' };
    const letters = oddLettersIn(lexicon, draft.text, setsOnset ? draft.onset.length : 0);
    return letters ? { rule: 'oddSpellings', word: letters, phrase: 'spelled with rare letters' } : undefined;
  };

  return (candidate) => {
    const syllables = candidate.syllables.length;
    const isSuffixed =
      affixes === 'required' || (!setsOthers && soundsSuffixed(lexicon, parted(lexicon, candidate.word)));
    const all = draftsOf(lexicon)(isSuffixed ? lexicon.allForms : stemsOf(lexicon))(candidate);
    const drafts = all.filter((draft) => !flawOfLetters(draft));
    const leftOut = (reason: Reason): Verdict => ({ drafts: all, flaw: reason });
    if (drafts.length === 0 && lexicon.hasSpellings && oddSpellings && !setsOthers)
      return leftOut(
        all.length > 0 ? flawOfLetters(all[0])! : { rule: 'oddSpellings', word: '', phrase: 'hard to spell' },
      );
    const texts = lexicon.hasSpellings ? drafts.map(({ text }) => text) : [candidate.key];
    const flaw = texts.length > 0 && flawOfText(texts[0], syllables);
    if (flaw) return leftOut(flaw);
    const norms = lexicon.norms?.();
    const known =
      realWords &&
      (rareWordOf(lexicon)(candidate) ?? drafts.find(({ text }) => norms && isKnownWord(norms, text))?.text);
    if (known) return leftOut({ rule: 'realWords', word: known });
    const heard = lookalikes && lookalike(wordHeardIn(lexicon, candidate), 'like a real word');
    return heard
      ? leftOut(heard)
      : { drafts: drafts.filter(({ text }, place) => place === 0 || !flawOfText(text, syllables)) };
  };
}

const judges = oncePer((_: Lexicon) => new Map<string, (candidate: Candidate) => Verdict>());
const keyed = oncePer((description: Description) => JSON.stringify(demandsOf(description)));

/** Judges whether a word looks and sounds like a plain new word of its language. */
export function naturalness(lexicon: Lexicon, description: Description): (candidate: Candidate) => Verdict {
  return cached(judges(lexicon), keyed(description), () => oncePer(judgeFor(lexicon, demandsOf(description))));
}
