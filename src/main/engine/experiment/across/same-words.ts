import { cached } from '../../memoize';

export interface KnownWord {
  label: string;
  /** '' if it cannot be read. */
  ipa: string;
  /** Whether the pronunciation was assumed from the spelling. */
  isGuessed: boolean;
}

/**
 * Whether two items with one label are one word. “gead” guessed as [ɡid] is “gead” transcribed as [ɡɛd], but “item3”
 * can be another word in each experiment.
 */
function isSameWord(first: KnownWord, second: KnownWord): boolean {
  if (first.ipa && first.ipa === second.ipa) return true;
  return [first, second].some(({ ipa, isGuessed }) => isGuessed || !ipa) && !/\d/.test(first.label);
}

/**
 * Numbers the words of several experiments, so that one word has one number in all of them. Spellings are matched
 * first and then sounds. Two items of one experiment always stay apart, even “fleek” and “fleak”.
 */
export function wordNumbers(lists: KnownWord[][]): number[][] {
  const words: KnownWord[] = [];
  const [byLabel, bySound] = [new Map<string, number[]>(), new Map<string, number[]>()];
  return lists.map((list) => {
    const taken = new Set<number>();
    const take = (candidates: number[] = []): number | undefined => {
      const number = candidates.find((candidate) => !taken.has(candidate));
      if (number !== undefined) taken.add(number);
      return number;
    };
    const numbers = list
      .map((word) => take(byLabel.get(word.label.toLowerCase())?.filter((known) => isSameWord(words[known], word))))
      .map((number, row) => number ?? take(bySound.get(list[row].ipa)))
      .map((number, row) => number ?? words.push(list[row]) - 1);
    list.forEach((word, row) => {
      if (words[numbers[row]].isGuessed || !words[numbers[row]].ipa) words[numbers[row]] = word;
      cached(byLabel, word.label.toLowerCase(), () => []).push(numbers[row]);
      if (word.ipa) cached(bySound, word.ipa, () => []).push(numbers[row]);
    });
    return numbers;
  });
}
