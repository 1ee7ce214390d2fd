import type { ResponseKind } from './response';

/** What a participant does on a trial: a kind of response, or a rating of a word that is first heard and typed. */
export type Procedure = ResponseKind | 'heard';

/** The circumstances in which participants meet a phrase. */
export type Occasion = Procedure | 'sound' | 'upload';

interface Phrase {
  label: string;
  text: string;
  /** When it is shown: ['choice', 'sound'] needs both, and [['choice', 'decision']] needs either. */
  when?: (Occasion | Occasion[])[];
}

const rated: Occasion[] = ['rating', 'heard'];
const FIRST_IMPRESSION = 'There are no right or wrong answers: go with your first impression.';

/** Every word that a participant sees, in the order of meeting. A name in braces is filled in by the experiment. */
export const phrases = {
  title: { label: 'Title of the page', text: 'A study of words' },
  consent: {
    label: 'Consent',
    text:
      'This study is about what makes a word sound possible. Your answers will be used for research on language.\n\n' +
      'Taking part is voluntary, and you can stop at any time by closing this page.',
  },
  agree: { label: 'Button to consent', text: 'I agree to take part' },
  decline: { label: 'Button to decline', text: 'I do not agree' },
  declined: { label: 'After declining', text: 'Nothing has been recorded. You can close this page.' },
  participant: { label: 'Field for the code', text: 'Participant code' },
  list: { label: 'Field for the list', text: 'List' },
  next: { label: 'Button to go on', text: 'Continue' },
  volume: {
    label: 'Volume check',
    text: 'Please put on headphones. Play the noise, and set the volume so that it is clear but comfortable.',
    when: ['sound'],
  },
  play: { label: 'Button to play the noise', text: 'Play the noise', when: ['sound'] },
  headphones: { label: 'Headphone check', text: 'You will hear three tones. Which is the quietest?', when: ['sound'] },
  instructions: {
    label: 'Instructions',
    text: `You will meet some made-up words. For each one, say how good it would be as a word of your language. ${FIRST_IMPRESSION}`,
    when: ['rating'],
  },
  choiceInstructions: {
    label: 'Instructions',
    text: `You will meet pairs of made-up words. Choose the one that would be better as a word of your language. ${FIRST_IMPRESSION}`,
    when: ['choice'],
  },
  decisionInstructions: {
    label: 'Instructions',
    text: 'Some of the words that follow are real, and some are made up. Say which, as quickly and accurately as you can. No is on the left, and Yes is on the right.',
    when: ['decision'],
  },
  heardInstructions: {
    label: 'Instructions',
    text: `You will hear some made-up words. Type each one as you would spell it, and then say how good it would be as a word of your language. ${FIRST_IMPRESSION}`,
    when: ['heard'],
  },
  keys: {
    label: 'About the keys',
    text: 'On a keyboard, press {left} for the answer on the left and {right} for the one on the right.',
    when: [['choice', 'decision']],
  },
  practiceFirst: { label: 'Before the practice', text: 'The first few are for practice.' },
  start: { label: 'Button to start', text: 'Start' },
  typeIt: { label: 'Request to type', text: 'Type the word that you heard.', when: ['heard'] },
  question: { label: 'Question', text: 'How good would this be as a word?', when: [rated] },
  lowLabel: { label: 'Low end', text: 'Impossible', when: [rated] },
  highLabel: { label: 'High end', text: 'Perfectly fine', when: [rated] },
  choiceQuestion: { label: 'Question', text: 'Which would be better as a word?', when: ['choice'] },
  first: { label: 'Button for the first word', text: 'The first', when: ['choice', 'sound'] },
  second: { label: 'Button for the second word', text: 'The second', when: ['choice', 'sound'] },
  decisionQuestion: { label: 'Question', text: 'Is this a real word?', when: ['decision'] },
  nonword: { label: 'Button for a nonword', text: 'No', when: ['decision'] },
  word: { label: 'Button for a word', text: 'Yes', when: ['decision'] },
  progress: { label: 'Name of the progress bar', text: 'Progress' },
  practiceOver: { label: 'After the practice', text: 'That was the practice. Now the study begins.' },
  attention: { label: 'Attention check', text: 'To show that you are paying attention, choose {number}.' },
  rest: { label: 'Break', text: 'Take a short break, and go on when you are ready.' },
  resume: { label: 'After a reload', text: 'Welcome back. Your answers so far have been kept.' },
  restart: { label: 'Button for the next person', text: 'Start as a new participant' },
  questionnaire: { label: 'Above the questionnaire', text: 'Finally, a little about you.' },
  required: { label: 'When an answer is missing', text: 'Please answer this.' },
  sending: { label: 'While sending', text: 'Sending your answers. Please keep this page open.', when: ['upload'] },
  sent: { label: 'After sending', text: 'Your answers have been sent.', when: ['upload'] },
  notSent: { label: 'If sending fails', text: 'Your answers could not be sent.', when: ['upload'] },
  sendAgain: { label: 'Button to send again', text: 'Try sending again', when: ['upload'] },
  thanks: { label: 'Thanks', text: 'Thank you' },
  saved: {
    label: 'After the download',
    text: 'Your answers are in the file {file}, among your downloads. Please give it to the researcher.',
  },
  saveAgain: { label: 'Button to save again', text: 'Save the file again' },
  code: { label: 'Above the completion code', text: 'Your completion code is:' },
  link: { label: 'Completion link', text: 'Finish the study' },
} satisfies Record<string, Phrase>;

export type PhraseKey = keyof typeof phrases;
export type Wording = Record<PhraseKey, string>;

export const phraseKeys = Object.keys(phrases) as [PhraseKey, ...PhraseKey[]];

/** The defaults, under what the researcher changed. */
export function wordingOf(changed: Partial<Wording>): Wording {
  return Object.fromEntries(phraseKeys.map((key) => [key, changed[key] ?? phrases[key].text])) as Wording;
}

export function phrasesFor(occasions: Occasion[]): PhraseKey[] {
  const isMet = ({ when = [] }: Phrase): boolean =>
    when.every((needed) => [needed].flat().some((occasion) => occasions.includes(occasion)));
  return phraseKeys.filter((key) => isMet(phrases[key]));
}

/** Each procedure's instructions and question. They are stored apart, so that switching tasks loses no edited text. */
export const mainPhrases = {
  rating: { instructions: 'instructions', question: 'question' },
  choice: { instructions: 'choiceInstructions', question: 'choiceQuestion' },
  decision: { instructions: 'decisionInstructions', question: 'decisionQuestion' },
  heard: { instructions: 'heardInstructions', question: 'question' },
} as const satisfies Record<Procedure, Record<string, PhraseKey>>;
