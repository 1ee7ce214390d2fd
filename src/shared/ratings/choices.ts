import { z } from 'zod';
import { shortened, someNames } from '../format';
import { restorableReasons, scaleSchema } from '../project/responses';
import { type WaveChoices, waveChoices } from './waves';

/** Long: a row per rating or item mean. Otherwise, what the rows of a wide table are. */
export const layouts = ['long', 'participants', 'items'] as const;

/** `log` is the natural logarithm of milliseconds. */
export const timeUnits = ['ms', 's', 'log'] as const;

/** A column, or several that name something together. */
const columns = z.union([z.string(), z.array(z.string()).min(1)]);

/** What the user says about an export. Rules propose whatever is absent. */
export const choicesSchema = z.object({
  task: z.string().optional(),
  layout: z.enum(layouts).optional(),
  participant: columns.optional(),
  /** Whose the ratings without a code are: of the code above them, of one more person, or to be left out. */
  uncoded: z.enum(['above', 'one', 'omit']).optional(),
  /** In a forced choice, the left and the right word. */
  item: columns.optional(),
  /** What the ratings without an item are: about the item above them, or to be left out. */
  unnamed: z.enum(['above', 'omit']).optional(),
  /** A participant's several ratings of an item are meant, as in a retest. */
  repeats: z.boolean().optional(),
  /** Columns or questions. Several over different items make one scale; over the same items they are kept apart. */
  ratings: z.array(z.string()).optional(),
  transcription: z.string().optional(),
  /** The column with what listeners typed, or '' for none. */
  heard: z.string().optional(),
  scale: z.object({ min: z.number(), max: z.number() }).optional(),
  kind: scaleSchema.shape.kind.optional(),
  highIsGood: z.boolean().optional(),
  /** The number for an answer, or null if it is no rating. */
  values: z.array(z.tuple([z.string(), z.number().nullable()])).optional(),
  /** Whether button positions, which start at 0, are numbered from 1. */
  shift: z.boolean().optional(),
  /** A column, or a part of the files' names. Here and in the next four, '' is none. */
  group: z.string().optional(),
  pair: z.string().optional(),
  accuracy: z.string().optional(),
  lexicality: z.string().optional(),
  time: z.string().optional(),
  timeUnit: z.enum(timeUnits).optional(),
  /** The answer that picks the left word of a choice, and the one that calls an item a word. */
  leftAnswer: z.string().optional(),
  wordAnswer: z.string().optional(),
  /** The values under `lexicality` that mark real words. */
  wordLabel: z.array(z.string()).optional(),
  only: z.object({ column: z.string(), values: z.array(z.string()) }).optional(),
  keep: z.array(z.string()).optional(),
  /** Columns that are kept as well, if the export has them. `TIME` stands for whichever holds the times. */
  needed: z.array(z.string()).optional(),
  /** Columns that hold scores of the items, whatever they are called: they are kept, and are never the ratings. */
  scoreColumns: z.array(z.string()).optional(),
  putBack: z.array(z.enum(restorableReasons)).optional(),
  ...waveChoices.shape,
});

export type Choices = z.infer<typeof choicesSchema>;
export type Layout = (typeof layouts)[number];

/** The choices that settle a question one way. The page has a button for it, and the command line names its flags. */
export interface Answer {
  label: string;
  choices: Choices;
}

/** What an export leaves open. */
export interface Question {
  about:
    | 'rating'
    | Exclude<
        keyof Choices,
        keyof WaveChoices | 'ratings' | 'kind' | 'highIsGood' | 'shift' | 'needed' | 'scoreColumns' | 'putBack'
      >;
  text: string;
  answers: Answer[];
  /** The texts in the file that have no place on the scale. */
  odd?: string[];
  /** The first row that shows the problem. */
  place?: { file: string; row: number };
}

/** Cuts the shared start off long names that would look the same when shortened: “… blafe sound?”, “… bnafe sound?”. */
function whereTheyDiffer(names: string[]): string[] {
  if (new Set(names.map((name) => shortened(name))).size === names.length) return names;
  const [first, ...others] = names.map((name) => name.split(/\s+/));
  const shared = first.findIndex((word, place) => others.some((words) => words[place] !== word));
  return shared > 0 ? [first, ...others].map((words) => `… ${words.slice(shared).join(' ')}`) : names;
}

/** Asks which of several columns or questions is meant. Their names follow the text. */
export function choiceAmong(about: Question['about'], text: string, names: string[], others: Answer[] = []): Question {
  const labels = whereTheyDiffer(names);
  const answers = names.slice(0, 8).map((name, index) => ({
    label: shortened(labels[index]),
    choices:
      about === 'rating' ? { ratings: [name] } : about === 'wordLabel' ? { wordLabel: [name] } : { [about]: name },
  }));
  return {
    about,
    text:
      names.length > 0 ? `${text}${text.endsWith('.') ? ' The candidates are' : ''} ${someNames(labels, 20)}.` : text,
    answers: about === 'keep' || about === 'only' ? [] : [...answers, ...others],
  };
}

/** An answer's choices as they are typed on the command line. */
export function flagsFor({ repeats, ratings, scale, values, ...others }: Choices): string {
  const inQuotes = (text: string): string =>
    /["$`!\\]/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
  const flags = Object.entries({
    ...(others as Record<string, string | string[]>),
    rating: ratings,
    scale: scale && `${scale.min}-${scale.max}`,
    value: values?.map(([text, number]) => `${text}=${number ?? ''}`),
  }).flatMap(([flag, texts = []]) =>
    [texts]
      .flat()
      .map(
        (text) =>
          `--${flag.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)} ${/^[\w.-]+$/.test(text) ? text : inQuotes(text.replace(/\s+/g, ' '))}`,
      ),
  );
  return [...flags, ...(repeats ? ['--repeats'] : [])].join(' ');
}

/** “1-7”, “1 to 7”, “-3..3”. */
export function parseScale(text: string): { min: number; max: number } | undefined {
  const [, low, high] = /^(-?\d+(?:\.\d+)?)\s*(?:-|–|to|\.\.|:)\s*\+?(-?\d+(?:\.\d+)?)$/.exec(text.trim()) ?? [];
  return Number(low) < Number(high) ? { min: Number(low), max: Number(high) } : undefined;
}
