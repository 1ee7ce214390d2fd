import type { ListNotation, Notation } from '../../../shared/notations';
import type { WordFile } from '../../../shared/project/scoring';

// What researchers call their columns, in the languages that they most often write them in.

export type Names = (heading: string) => boolean;

/** A heading without case, accents, spaces or punctuation, which editors and R all change. */
export function keyOf(heading: string): string {
  return heading
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
}

/** "reactionTime_ms" is "reaction time ms". */
export function wordsOf(heading: string): string {
  return heading
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{L})(\d)/gu, '$1 $2')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .toLowerCase();
}

/** Headings with one of these words in them. An underscore stands for a space that may be missing. */
export function anyWord(words: string): Names {
  const pattern = new RegExp(`(^| )(${words.trim().split(/\s+/).join('|').replaceAll('_', ' ?')})( |$)`);
  return (heading) => pattern.test(wordsOf(heading));
}

/** Headings that are one of these words and no more, but for what may come before and after. */
export function whole(words: string, before = '', after = ''): Names {
  const pattern = new RegExp(`^(${before})?(${words.trim().split(/\s+/).join('|')})(${after})?$`);
  return (heading) => pattern.test(keyOf(heading));
}

function either(...kinds: Names[]): Names {
  return (heading) => kinds.some((names) => names(heading));
}

const PERSON = `participants? participante subjects? subj sub sbj ppt pp part pid sid ss raters? listeners? respondents?
  informants? consultants? judges? annotator workers? turker person user student versuchsperson vpn? probandi?n?
  teilnehmer(in)? sujets? sujeto sujeito soggetto partecipante proefpersoon deelnemer uczestnik badany
  участник испытуемыи 被试 被験者 参加者 prolific(pid)? mturk sona`;
const ID = 'id|code|codigo|number|num|nummer|nr|no|n|name|identifier';

export const namesParticipant = whole(PERSON, `${ID}|unique|anon|url`, ID);
/** “id” or “code” can number items as well as people, so the values have to bear it out. */
export const mayNameParticipant = whole(`${ID} initials email speaker runid sessionid uniqueid uid uuid surveycode`);
export const asksForCode =
  anyWord(`(participant|subject|worker|prolific|mturk|sona|your|teilnehmer|probanden)_(p?id|code|number)
  (code|codigo|numero)_(de|du)_participante?`);

const namesSpelling = whole('spellings? orth ortho orthogra\\w+', 'target|test|stim|stimulus|item', 'form|text|string');
export const namesWord = either(
  namesSpelling,
  whole(
    `words? nonwords? noncewords? nonce pseudowords? headword wort pseudowort kunstwort nichtwort mot nonmot pseudomot
    palabra pseudopalabra palavra parola woord slowo słowo слово 词 単語`,
    'target|test|stim|stimulus|item',
    'form|text|string',
  ),
);
export const suggestsItem =
  anyWord(`items? stim stimul(us|i|o) estimulo target words? non_words? nonce pseudo_words? form
  string token sentence audio sound(_file)? wav file_name reiz`);
export const namesTranscription = either(
  anyWord(`ipa arpabet arpa transcri\\w+ transkri\\w+ pronunc\\w+ prononc\\w+ pron aussprache lautschrift phon phones
    [pf]h?one[mt]\\w+ phonolog(y|ie) phonological_(form|word) sampa xsampa klattese disc cmu`),
  whole('ipa transcription', 'form|word|broad|narrow', 'form|word|broad|narrow'),
  whole('sttrn untrn'),
);
/** A column headed “segments” holds either them or their number. */
export const mayNameTranscription = either(namesTranscription, whole('segments'));
/** Columns that sort items into kinds. */
export const namesGrouping =
  anyWord(`cond condition type class category group list block phase task role part display label
  version order status procedure running section stage question prompt scale answer correct`);

/** Columns under whose values people may be numbered anew: p1 of list A need not be p1 of list B. */
export const namesSample = whole(
  `list[ea]? version group gruppe groupe grupo experiment exp study survey sample cohort wave batch site age gender sex
  surname lastname email`,
  'participant|subject|stim|stimulus',
  ID,
);

export const namesCondition = anyWord('[ck]ond\\w* treatment bedingung group categor\\w+ class');

export const namesRating =
  anyWord(`ratings? judge?ments? acceptability acceptance wordlike(ness)? word_likeness goodness
  likert naturalness well_formedness bewertung urteil jugement calificacion valoracion avaliacao giudizio oordeel ocena
  оценка 评分 評定`);
export const suggestsRating =
  anyWord(`response resp answer score value choice slider mean average avg m estimate accepted
  yes note antwort mittelwert mw moyenne reponse respuesta media puntuacion risposta nota`);

export const hintsAtRating = either(namesRating, suggestsRating);

export const namesChoice = anyWord(
  'cho(ice|sen?) select\\w* pick(ed)? prefer\\w* winner decision (resp)?key(s|press)? button said',
);
/** The answer that would have been right, as in corrAns. */
export const namesKeyAnswer =
  anyWord(`cor(r|rect)?_(ans\\w*|resp\\w*|key|side|button|choice|word|option) cresp expected\\w*
  answer_key target_(key|resp\\w*)`);
export const namesError = anyWord('errors? err incorrect wrong fehler');
export const namesAccuracy = either(
  namesError,
  anyWord('acc accuracy accurate corr correct(ness)? hit richtig korrekt'),
);
export const namesLexicality = anyWord('lexicality lexical(_status)? lex wordness (is_)?(real|(non|pseudo)?_word)');
export const saysWord = anyWord('(real|true)?words? real w rw existing wort mot palabra woord parola');
export const saysNonword =
  anyWord(`non?_words? not_a_word pseudo\\w* nonce\\w* nonsense non nw pw fake novel nichtwort kunstwort
  non_mot no_palabra`);

export const namesTime =
  anyWord(`rts? reaction_time response_time latency duration time zeit reaktionszeit temps tiempo ms secs?
  seconds`);
const namesStatistic = anyWord(`sd se sem std stdev stddev deviation variance var ci z zscore log count rank min max`);
/** Statistics that are seldom whole numbers, and whose short names could be nonce words. */
export const namesSpread = whole('sd se sem var ci');
const namesBookkeeping = anyWord(`trials? index order position block list session run date timestamp onset_time
  elapsed acc accuracy correct id version seed`);
export const namesBackground =
  anyWord(`age aged old gender sex year years born birth education native languages? l_1 handed(ness)?
  proficien(t|cy) fluent speak country consent hearing semester bilingual dialect difficulty alter geschlecht sprachen? muttersprache sexe langues? edad sexo idade
  eta leeftijd wiek`);
export const asksAboutPerson: Names = (question) => namesBackground(question) && !/\bwords?\b/i.test(question);
const namesProperty = anyWord(`length len segments syllables nsyll letters phonemes freq frequency neighbou?rs density
  probability group cond condition gruppe liste`);
const namesSize = whole('n no nr num number nratings nraters nresponses nsubjects nparticipants numratings');

export const namesTransform = anyWord('z zscore log');

/** Numbers that sit among ratings without being ratings. */
export function namesOtherNumber(heading: string): boolean {
  if (namesTime(heading) || namesStatistic(heading) || namesSize(heading)) return true;
  return !namesRating(heading) && [namesBookkeeping, namesBackground, namesProperty].some((names) => names(heading));
}

export const namesSummary = whole(
  `means? averages? avg median sd stdev se total sum count n mittelwert mittel mw durchschnitt summe moyenne media promedio
  gemiddelde srednia standarddeviation`,
  'grand|overall|item|row|column|participant|subject',
  'rating|score',
);

export const namesSomethingPersonal =
  anyWord(`e_mail mail name surname vorname nom nombre ip ip_address address phone latitude
  longitude location zip postcode city birth dob prolific worker turker mturk sona recipient external user_agent comments?
  feedback notes? remarks? kommentar`);
/** Whoever ran or took down a session, or came to it with the participant. */
export const namesStaff = whole(
  `interviewer experimenter experimentator researcher investigator (research)?assistant ra tester examiner observer
  fieldworker recorder transcriber coder translator interpreter supervisor teacher tutor instructor therapist clinician
  parent caregiver guardian mother father versuchsleit(er|erin|ung) vl enqueteur experimentateur entrevistadora?
  experimentadora? investigadora? proefleider \\w+edby runby`,
  `${ID}|initials`,
  `${ID}|initials|\\d`,
);
export const namesQuestion =
  anyWord(`question scale measure dimension attribute aspect criterion rated task judge?ment prompt
  frage skala`);

export const saysPractice = anyWord(
  'practi[cs]e\\w* prac pract warm_up ubung\\w* uebung\\w* practica pratique entrainement oefen\\w*',
);
export const suggestsPractice = anyWord('training train examples? demo familiari[sz]ation tutorial beispiel');
export const deniesPractice = anyWord('no non not post after end main');
export const saysCheck = anyWord('attention\\w* attn catch');
export const saysNoTrial =
  anyWord(`instructions? instr fixation consent debrief\\w* welcome break pause feedback demographics?
  questionnaire headphones?\\w* sound_check`);
export const saysFiller = anyWord('fillers? distractors?');

const suggestsFrequency = (heading: string): boolean =>
  /freq|count|haufigkeit|frecuencia|subtlwf|permillion/.test(keyOf(heading)) &&
  !/log|lg|zipf|rank|cd|class|band|syl|phon|letter|neigh|segment|country|bigram/.test(keyOf(heading));

/** The columns of a list of words, each with its surest names first. */
const roles = {
  transcription: [
    whole('ipa transcriptions? pronunciations? sttrn'),
    whole('phon phones phonemes phonemic phonetic phonology segments pron trans untrn onsets?'),
    whole('arpabet cmu disc klattese x?sampa api'),
    namesTranscription,
  ],
  spelling: [
    namesSpelling,
    namesWord,
    whole('items? entry lexeme forms? stimul(us|i) stim'),
    anyWord('spelling orthogra\\w+'),
  ],
  frequency: [
    whole('frequency freq counts? freqcount sfreq freqfilms tokens n cob anzahl occurrences'),
    suggestsFrequency,
  ],
  lemma: [whole('lemma lemme')],
  /** Columns that are recognized only so as to be passed over. */
  other: [
    whole(`gloss\\w* meaning english translation definition notes? comments? pos partofspeech category id speaker source
      cond condition type group`),
  ],
} satisfies Record<string, Names[]>;

export type ColumnRole = keyof typeof roles;

/** The column whose heading best names the role; −1 if none does. */
export function columnNamed(header: readonly string[], role: ColumnRole, taken: readonly number[] = []): number {
  // Lexique has “1_ortho” and “freqfilms2”.
  const unnumbered = header.map((heading) => heading.replace(/\d/g, ''));
  for (const names of roles[role]) {
    const column = unnumbered.findIndex((heading, index) => names(heading) && !taken.includes(index));
    if (column >= 0) return column;
  }
  return -1;
}

/** The spellings of a word list, where they stand beside the column that is scored. */
export function spellingsBeside({ columns, column }: Pick<WordFile, 'columns' | 'column'>): string[] | undefined {
  const worded = columns.filter(({ cells }, place) => place !== column && !cells.some((cell) => /\d/.test(cell)));
  return worded[
    columnNamed(
      worded.map(({ name }) => name),
      'spelling',
    )
  ]?.cells;
}

/** Whether a cell names one of these roles. Short names such as “n”, “pos” and “mot” could as well be words. */
export function isHeading(cell: string, among = Object.keys(roles) as ColumnRole[]): boolean {
  if (cell.length >= 40 || (keyOf(cell).length <= 3 && keyOf(cell) !== 'ipa')) return false;
  return among.some((role) => columnNamed([cell], role) === 0);
}

const notationNames: [Notation, Names][] = [
  ['ipa', either(anyWord('ipa'), whole('api'), whole('ipa', 'form|word|broad|narrow', 'form|word|broad|narrow'))],
  ['arpabet', anyWord('arpa(bet)?')],
  ['disc', anyWord('disc')],
  ['klattese', anyWord('klattese')],
  ['xsampa', anyWord('x?sampa')],
  ['spelling', either(namesSpelling, anyWord('spelling orthogra\\w+'))],
];

/** The notation that a heading such as “IPA”, “PhonDISC” or “spelling” names. “Word” names none. */
export function notationNamed(heading: string): Notation | undefined {
  return notationNames.find(([, names]) => names(heading))?.[0];
}

/** What a heading says of the words below it: “ipa” their notation, “transcription” that they are sounds, “word” nothing. */
export function notationUnder(heading: string): ListNotation | undefined {
  return notationNamed(heading) ?? (mayNameTranscription(heading) ? 'sounds' : undefined);
}

/** Sheets that explain a workbook. */
export const namesNotes =
  anyWord(`provenance read_me notes? info about legend codebook instructions? metadata description license
  changelog hinweise notizen notas`);
