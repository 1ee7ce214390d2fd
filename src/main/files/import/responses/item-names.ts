import { greatest, groups } from 'd3-array';
import { Parser } from 'htmlparser2';
import { combinations, determines, type Field, mapValues, type Rows, sampleOf, tally, valuesIn } from './fields';
import { MINOR, most, PATTERN, SAMPLE_SIZE } from './thresholds';
import { type Cut, findItems, isOneWord } from './wide/template';

const MEDIA = /(\.(wav|mp3|ogg|flac|m4a|aiff?|webm|mp4|png|jpe?g))+(\?.*)?$/i;
const VOICE = /^([fm]\d*|(fe)?male\d*|(spk|speaker|talker|voice|tok|token|take|rep)\d+)$/i;
/** “<b>bl</b>afe” is one word. Any other element ends one. */
const EMPHASIS = /^(b|i|u|em|strong|span|font|mark|sub|sup)$/;
/** “## blafe” and “**blafe**”, but not the transcription “# b l eɪ f #”. */
const MARKDOWN = /^#{1,6} (?=.*[^#]$)|\*\*(?=[^*\s])([^*]+)\*\*/g;
const QUOTED = /^["“„«‘「] ?([^"“”]+?) ?["”“»’」]$/;

/** What the user chooses the sentences around the items by. */
export const WORDING = '(the wording)';

export const isSoundFile = (text: string): boolean => MEDIA.test(text);
export const isWordLike = (text: string): boolean =>
  isOneWord(text) && /\p{L}/u.test(text) && (!/[\d_]/.test(text) || text.includes(' '));

/** The text that a stimulus shows; for an embedded sound, or a picture alone, its address. */
export function shownText(stimulus: string): string {
  if (!/[<&]/.test(stimulus)) return stimulus.replace(MARKDOWN, '$1');
  const sources = new Map<string, string>();
  let [text, open, closedAt] = ['', '', -1];
  new Parser({
    onopentag(name, { src }) {
      if (src) sources.set(name, src);
      if (!EMPHASIS.test((open = name)) || closedAt === text.length) text += ' ';
    },
    ontext: (part) => void (text += /^(script|style)$/.test(open) ? '' : part),
    onclosetag: (name) => void ([open, closedAt] = ['', (text += EMPHASIS.test(name) ? '' : ' ').length]),
  }).end(stimulus);
  // In a list of spellings, <blafe> is a word.
  const shown =
    text.replace(/\s+/g, ' ').trim() || sources.get('img') || (/^<(\p{L}{4,})>$/u.exec(stimulus)?.[0] ?? '');
  return sources.get('audio') ?? sources.get('source') ?? shown;
}

/** A sound file's name without its folder and extensions. */
export function soundName(path: string): string {
  return isSoundFile(path) ? (path.replace(MEDIA, '').split(/[/\\]/).at(-1) ?? '') : path;
}

/** blafe_f1 is blafe: the parts that all the names share, or that name a voice, are not the word. */
export function withoutSharedParts(names: string[]): (name: string) => string {
  const [first = [], ...others] = names.map((name) => name.split('_'));
  const shared = first.filter((part) => others.length > 0 && others.every((parts) => parts.includes(part)));
  return (name) => {
    const parts = name.split('_').filter((part, index) => !shared.includes(part) && !(index > 0 && VOICE.test(part)));
    return parts.some((part) => /\p{L}/u.test(part)) ? parts.join('_') : name;
  };
}

/** The items of a column as words: without markup, file paths, or a sentence that surrounds them all. */
export function itemNames(field: Field, rated: Rows, areSounds = false): Field & { wording?: Field } {
  // In a column of plain words, one that looks like markup is still a word.
  const isMarkup = most(valuesIn(field, sampleOf(rated)), (text) => shownText(text) !== text);
  const plain = mapValues(field, (text) => (isMarkup ? shownText(text).replace(QUOTED, '$1') : text).normalize('NFC'));
  const texts = valuesIn(plain, rated);
  if (areSounds || most(texts, isSoundFile)) {
    const wordOf = withoutSharedParts(texts.map(soundName));
    const folderOf = (path: string): string => path.split(/[/\\]/).at(-2) ?? '';
    const namesakes = groups(texts, (text) => wordOf(soundName(text)));
    // A word in two folders is one item in two voices, while legal/1.wav and illegal/1.wav are two items.
    const isNumbered = ([name, paths]: [string, string[]]): boolean =>
      /^\D*\d+$/.test(name) && new Set(paths.map(folderOf).filter((folder) => !VOICE.test(folder))).size > 1;
    const prefix = most(namesakes, isNumbered) ? (path: string) => `${folderOf(path)}_` : () => '';
    return mapValues(plain, (text) => prefix(text) + wordOf(soundName(text)));
  }
  if (!most(texts, (text) => !isOneWord(text)) || plain.values.length > SAMPLE_SIZE) return plain;
  const cutOf = new Map(findItems(plain.values).map((cut, code) => [plain.values[code], cut]));
  const wordings = groups(texts, (text) => cutOf.get(text)?.key);
  const [key, alike = []] = greatest(wordings, ([, { length }]) => length) ?? [];
  // Two words that only share one, such as "blick it" and "bnick it", are the items as they stand.
  if (!key || alike[0].split(' ').length < PATTERN) return plain;
  // “How funny is blafe?” beside “How good is blafe?” is another question about the same item.
  const items = new Set(alike.map((text) => cutOf.get(text)?.item));
  const isPrompt = (same: string[]): boolean =>
    same.length > MINOR * texts.length && most(same, (text) => items.has(cutOf.get(text)?.item));
  const prompts = wordings.filter(([, same]) => isPrompt(same)).map(([key]) => key);
  const cutIn = (text: string): Cut | undefined => [cutOf.get(text)].find((cut) => prompts.includes(cut?.key));
  if (most(texts, (text) => !cutIn(text))) return plain;
  const wording = { ...mapValues(plain, (text) => cutIn(text)?.wording ?? ''), name: WORDING, isDerived: true };
  return { ...mapValues(plain, (text) => cutIn(text)?.item ?? text), wording };
}

/**
 * Joins “Blafe” and “BLAFE” to “blafe”. Case tells segments apart in some notations, so spellings are left apart where
 * any has a capital inside it, or where both occur with the same value of `other`.
 */
export function withCaseJoined(field: Field, other: Field, rows: Rows): Field {
  const variants = groups(field.values, (text) => text.toLowerCase()).filter(([, texts]) => texts.length > 1);
  if (variants.length === 0 || field.values.some((text) => /\p{Ll}\p{Lu}/u.test(text))) return field;
  const counts = tally(field, rows);
  const use = (text: string): number => 2 * (counts.get(text) ?? 0) + Number(text === text.toLowerCase());
  const usual = new Map(variants.map(([lower, texts]) => [lower, greatest(texts, use)]));
  const joined = mapValues(field, (text) => usual.get(text.toLowerCase()) ?? text);
  return combinations(rows, joined, other) === combinations(rows, field, other) ? joined : field;
}

/** Whether cleaning made one item of several recordings. */
export function joinsRecordings(raw: Field, cleaned: Field, rows: Rows): boolean {
  return (
    !determines(cleaned, raw, rows) && most(valuesIn(raw, rows), (text) => isSoundFile(text) || text.includes('_'))
  );
}
