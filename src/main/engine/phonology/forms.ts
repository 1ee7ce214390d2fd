import { range } from 'd3-array';
import type { Language } from './language';
import { unpacker } from './packing';
import { learnStress } from './stress';
import type { Form, Word } from './types';
import { soundKey } from './word';

interface MergedForm extends Form {
  spellings: string[];
  byStress?: MergedForm[];
}

const mainStressOf = ({ stress }: Word): number => stress.indexOf(1);

function formOf({ segments, stress }: Word, spelling: string | undefined, frequency: number): MergedForm {
  return { segments, stress, spellings: spelling ? [spelling] : [], frequency, types: 1 };
}

function absorb(form: MergedForm, { spellings: [spelling], frequency }: Form): void {
  form.frequency += frequency;
  if (spelling && !form.spellings.includes(spelling)) form.spellings.push(spelling);
}

/** An entry that marks no stress goes with the form's first. */
function keepApartByStress(form: MergedForm, entry: MergedForm): void {
  const isAlike = (other: Form): boolean => mainStressOf(other) === mainStressOf(entry) || mainStressOf(entry) < 0;
  if (!form.byStress && (isAlike(form) || mainStressOf(form) < 0)) return;
  form.byStress ??= [{ ...form, spellings: [...form.spellings] }];
  const alike = form.byStress.find(isAlike);
  if (alike) absorb(alike, entry);
  else form.byStress.push(entry);
}

/** The numbers of the entries, the most frequent first. */
function byFrequency(count: number, frequencies: readonly number[] | undefined): number[] {
  const entries = range(count);
  return frequencies ? entries.sort((a, b) => frequencies[b] - frequencies[a]) : entries;
}

/**
 * Merges the entries that have the same segments into forms, the most frequent entry first. Their frequencies add
 * up, and the form takes the stress of the first.
 */
export function mergeForms(
  { alphabet, entries }: Language,
  hasStress: boolean,
  includes: (entry: number) => boolean = () => true,
): Form[] {
  const { sounds, spellings, frequencies } = entries;
  const unpack = unpacker(alphabet, entries, hasStress);
  const bySound = new Map<string, MergedForm>();
  byFrequency(sounds.length, frequencies).forEach((entry) => {
    const word = includes(entry) && unpack(entry);
    if (!word || word.segments.length === 0) return;
    const key = soundKey(word.segments);
    const form = bySound.get(key);
    const own = formOf(word, spellings?.[entry], frequencies?.[entry] ?? 0);
    if (form) {
      keepApartByStress(form, own);
      absorb(form, own);
    } else bySound.set(key, own);
  });
  const forms = [...bySound.values()];
  const unmarked = forms.filter(({ stress }) => stress.length > 1 && !stress.some(Boolean));
  if (unmarked.length > 0) {
    const guessStress = learnStress(alphabet, forms);
    for (const form of unmarked) form.stress = guessStress(form.segments);
  }
  return forms;
}
