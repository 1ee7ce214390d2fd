import { range } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { imported, lines } from '../../../../support/ratings';

const WORDS = ['blafe', 'drell', 'snurk', 'vrim', 'plome', 'tweg', 'glisp', 'frun'];
const [FIRST, SECOND] = [WORDS.slice(0, 4), WORDS.slice(4)];
const rowsOf = (code, who, words = FIRST, ...more) =>
  words.map((word, at) => [code, word, 1 + ((who * (at + 1) + at) % 7), ...more].join());
const others = range(1, 13).flatMap((who) => rowsOf(`p${who}`, who));
const file = (rows, more = '') => lines(`participant,word,rating${more}`, ...rows);
const peopleIn = async (...input) => (await imported(...input)).responses.participants;
const inConditions = (condition, words) => range(1, 5).flatMap((who) => rowsOf(`p${who}`, who, words, condition));

test.each([
  ['a code comes back with the same words', file([...others, ...rowsOf('p3', 5)]), 12],
  ['a code comes back with other words', file([...others, ...rowsOf('p3', 5, SECOND)]), 12],
  ['the next person got the same code', file([...others, ...rowsOf('p12', 4, SECOND)]), 12],
  [
    'the table is sorted by word',
    file([...others, ...rowsOf('p3', 5)].sort((a, b) => a.split(',')[1].localeCompare(b.split(',')[1]))),
    12,
  ],
  ['P01 stands beside p1', file([...others, ...rowsOf('P01', 5)]), 12],
  ['a later file has p_01', [file(others), file(rowsOf('p_01', 5, SECOND))], 12],
])('it asks whose the ratings are where %s', async (_, files, people) => {
  await expect(imported(files)).rejects.toThrow(/already gave .* --same-code different/);
  expect(await peopleIn(files, { sameCode: 'different' })).toHaveLength(people + 1);
  const same = await imported(files, { sameCode: 'same' });
  expect([same.responses.participants.length, same.rows.length]).toEqual([people, 52]);
});

test('the question names both ways of typing a code, and another person keeps theirs', async () => {
  const text = file([...others, ...rowsOf('P01', 5)]);
  await expect(imported(text)).rejects.toThrow('“P01” may be “p1”, typed differently');
  expect((await peopleIn(text, { sameCode: 'different' })).at(-1)).toBe('P01');
});

test('a later export whose codes lost their zeros adds nothing', async () => {
  const [padded, bare] = ['0', ''].map((zero) => file(range(1, 5).flatMap((who) => rowsOf(`${zero}${who}`, who))));
  const { rows } = await imported(bare, {}, (await imported(padded)).responses);
  expect(rows).toHaveLength(16);
});

test('codes that start again under the next condition are asked about, and blocks of one session are not', async () => {
  const rows = [...inConditions('trained', FIRST), ...inConditions('naive', SECOND)];
  await expect(imported(file(rows, ',condition'))).rejects.toThrow('--same-code different');
  expect(await peopleIn(file(rows, ',condition'), { sameCode: 'different' })).toHaveLength(8);
  const byPerson = rows.toSorted((a, b) => a[1] - b[1]);
  expect(await peopleIn(file(byPerson, ',condition'))).toHaveLength(4);
});

test('one sitting each raises no question, in any order and with any dropouts', async () => {
  const rows = range(1, 9).flatMap((who) => rowsOf(`p${who}`, who, WORDS.slice(0, who > 5 ? who - 3 : 8)));
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(rows, { minLength: rows.length }), async (shuffled) => {
      expect(await peopleIn(file(shuffled))).toHaveLength(8);
    }),
    { seed: 4, numRuns: 20 },
  );
});
