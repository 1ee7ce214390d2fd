import { type Command, InvalidArgumentError, Option } from 'commander';
import type { NamedFile } from '../../shared/files';
import { type PhoneticNotation, phoneticNotationSchema } from '../../shared/notations';
import type { SequenceCut } from '../../shared/project/language';
import { profiles } from '../files/profiles';
import { commaList } from './options';
import { readFile } from './paths';
import { note, type Session } from './session';

export interface LanguageOptions {
  language?: string;
  languageName?: string;
  lexiconSource?: string;
  screeningList?: string;
  tabooWords?: string;
  lexicon?: string;
  features?: string;
  lexiconNotation?: PhoneticNotation;
  symbols?: string;
  skipUnreadable?: boolean;
  variety?: string;
  oneSegment?: string[];
  twoSegments?: string[];
  asWritten?: string[];
  frequencies?: string;
  minFrequency?: number;
  monosyllables?: boolean;
  /** False under --no-inflections. */
  inflections?: boolean;
}

function frequency(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number that is 0 or more.');
}

const moreLetters = (text: string, earlier: string[] = []): string[] => [...earlier, ...commaList(text)];

/** Takes a notation as people write it, such as IPA or X-SAMPA. */
export function notationOption(flag: string, subject: string, notations: readonly string[]): Option {
  return new Option(`${flag} <name>`, `${subject} (default: recognized)`).choices(notations).argParser((text) => {
    const name = text.toLowerCase().replace('-', '');
    if (notations.includes(name)) return name;
    throw new InvalidArgumentError(`Choose from ${notations.join(', ')}.`);
  });
}

export function addLanguageOptions(command: Command): Command {
  const codes = profiles()
    .map(({ code }) => code)
    .join(', ');
  return command
    .option('--language <code>', `a built-in language: ${codes}; with --lexicon, it lends its lists (default: en)`)
    .option('--lexicon <file>', 'your own words to train on')
    .option('--language-name <name>', 'the language of your lexicon, for the Methods')
    .option('--lexicon-source <text>', 'where your lexicon comes from, for the Methods')
    .option('--screening-list <file>', 'more real words of your language, which no design may use')
    .option('--taboo-words <file>', 'the taboo words of your language')
    .option('--features <file>', 'a feature chart (default: the built-in IPA chart)')
    .addOption(notationOption('--lexicon-notation', 'the notation of the lexicon', phoneticNotationSchema.options))
    .option('--skip-unreadable', 'leave out the lexicon’s words with symbols that the chart lacks')
    .option('--variety <id>', 'the language to read from a CLDF file that holds several')
    .option(
      '--one-segment <list>',
      'letters that are one segment in the lexicon and your words, such as ts,aɪ',
      moreLetters,
    )
    .option('--two-segments <list>', 'letters that are never one segment', moreLetters)
    .option('--as-written <list>', 'letters that are one segment only where a word ties or groups them', moreLetters)
    .option('--symbols <file>', 'a table of your own symbols, each with its IPA')
    .option('--frequencies <file>', 'a frequency list to join to the lexicon by spelling')
    .option('--min-frequency <n>', 'train only on forms at least this frequent', frequency)
    .option('--monosyllables', 'train only on monosyllables')
    .option('--no-inflections', 'train without regular inflections');
}

const read = async (path?: string): Promise<NamedFile | undefined> => (path ? readFile(path) : undefined);

async function loadFiles(session: Session, options: LanguageOptions): Promise<void> {
  const { minFrequency, monosyllables, inflections, lexiconNotation } = options;
  const files = {
    lexicon: await read(options.lexicon),
    features: await read(options.features),
    symbols: await read(options.symbols),
    frequencies: await read(options.frequencies),
  };
  const filters = { minFrequency, monosyllables, noInflections: inflections === false };
  const cuts = [
    ['one', options.oneSegment],
    ['two', options.twoSegments],
    ['written', options.asWritten],
  ] as const;
  const sequences = cuts.flatMap(([cut, all = []]) => all.map((letters): [string, SequenceCut] => [letters, cut]));
  if (![...Object.values(files), ...Object.values(filters), ...sequences].some(Boolean)) return;
  const { notes } = await session.call('lexicon.load', {
    ...files,
    notation: lexiconNotation,
    leaveOutUnreadable: options.skipUnreadable,
    variety: options.variety,
    sequences,
    filters,
  });
  note(...notes);
}

export async function applyLanguageOptions(session: Session, options: LanguageOptions): Promise<void> {
  const { language, lexicon } = options;
  if (language && !lexicon) await session.call('lexicon.choose', { code: language });
  await loadFiles(session, options);
  const profile = {
    name: options.languageName,
    source: options.lexiconSource,
    borrows: lexicon && language,
    knownWords: await read(options.screeningList),
    tabooWords: await read(options.tabooWords),
  };
  if (Object.values(profile).some(Boolean)) await session.call('lexicon.describe', profile);
}
