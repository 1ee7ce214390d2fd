import { range } from 'd3';
import { expect, test } from 'vitest';
import { readUpload } from '../../../../../src/main/files/import/responses/batches';
import { attemptImport } from '../../../../../src/main/files/import/responses/import';
import { ignoreProgress } from '../../../../../src/shared/progress';
import { emptyProject } from '../../../../../src/shared/project';
import { flagsFor } from '../../../../../src/shared/ratings/choices';
import { textFile } from '../../../../support/folders';
import { verdictOn } from '../../../../support/layouts';
import { csv, imported, lines } from '../../../../support/ratings';

const words = ['blafe', 'drell', 'snurk', 'vrim', 'plome', 'tweg'];
const people = ['p1', 'p2', 'p3'];
const rating = (who, word) => 1 + ((who + 3 * word) % 7);

/** The rows that `rowsOf` makes of each person and word. */
const table = (header, rowsOf) =>
  lines(
    header,
    ...people.flatMap((id, who) => words.flatMap((word, at) => rowsOf(id, word, rating(who, at), at, who))),
  );

/** A Qualtrics export of three responses. Each question is its tag, its text and perhaps its answer by response. */
function qualtrics(questions) {
  const answered = questions.map(([tag, text, answer], at) => [tag, text, answer ?? ((who) => rating(who, at))]);
  const columns = [
    ['StartDate', 'Start Date', () => '2024-03-11'],
    ['ResponseId', 'ID', (who) => `R_${who}`],
    ...answered,
  ];
  const cells = columns.map(([tag, text, answer]) => [tag, text, `{"ImportId":"${tag}"}`, ...range(3).map(answer)]);
  return csv(cells[0].map((_, row) => cells.map((column) => column[row])));
}

const loop = (tag, textOf, answer) => words.map((word, at) => [`${at + 1}_${tag}`, textOf(word, at), answer]);
const jsPsych = (more, cellsOf) =>
  table(`subject,trial_type,trial_index,time_elapsed,response${more}`, (id, word, value, at) => {
    const [type, ...cells] = cellsOf(word, value, at);
    return [id, type, at, 900 * at, ...cells].join();
  });
const likert = (value) => `"{""Q0"":${value - 1}}"`;

/** Participants, items, ratings and scales. */
async function countsOf(files, choices) {
  const { rows, responses } = await imported(files, choices);
  const kinds = (column) => new Set(rows.map((row) => row[column])).size;
  return [kinds(0), kinds(1), rows.length, responses.scales.length];
}

async function questionOf(input, choices = {}) {
  const files = [input].flat().map((file) => (typeof file === 'string' ? textFile('file1.csv', file) : file));
  const [{ responses, designs }] = emptyProject().experiments;
  return attemptImport((await readUpload(files, ignoreProgress)).batches[0], choices, responses, designs).question;
}

const twice = (column, values) =>
  table(`participant,word,${column},rating`, (id, word, value) =>
    values.map((text, at) => `${id},${word},${text},${at ? 8 - value : value}`),
  );
const inFolder = (folder, turn) =>
  textFile(
    `${folder}/data.csv`,
    table('participant,word,rating', (id, word, value) => `${id},${word},${turn ? 8 - value : value}`),
  );

test.each([
  ['two questions', twice('category', ['round', 'sharp']), '--rating "rating (category: sharp)"', [3, 6, 18, 1]],
  [
    'both questions',
    twice('kind', ['a', 'b']),
    '--rating "rating (kind: a)" --rating "rating (kind: b)"',
    [3, 6, 36, 2],
  ],
  [
    'the same words in two prompts',
    table('participant,stimulus,rating', (id, word, value) =>
      ['good', 'funny'].map((how, at) => `${id},How ${how} is ${word} to you?,${at ? 8 - value : value}`),
    ),
    '--rating "rating ((the wording): How good is … to you?)"',
    [3, 6, 18, 1],
  ],
  [
    'two prefixes before each word',
    lines(
      ['id', ...['like', 'know'].flatMap((how) => words.map((word) => `${how}_${word}`))].join(),
      ...people.map((id, who) => [id, ...range(12).map((at) => rating(who, at))].join()),
    ),
    '--rating "know …"',
    [3, 6, 18, 1],
  ],
  [
    'a few fillers numbered apart',
    lines(
      ['id', ...range(9).map((n) => `test${n}`), 'filler1', 'filler2'].join(),
      ...people.map((id, who) => [id, ...range(11).map((at) => rating(who, at))].join()),
    ),
    '--rating "test…" --rating "filler…"',
    [3, 11, 33, 1],
  ],
  [
    'columns of 0 and 1 among those of 1 to 7',
    lines(
      ['id', ...words].join(),
      ...people.map((id, who) => [id, ...range(6).map((at) => (at < 4 ? rating(who, at) : (who + at) % 2))].join()),
    ),
    '--rating "blafe to vrim"',
    [3, 4, 12, 1],
  ],
  [
    'a scale from 0 whose 0 only the worst words got',
    lines(
      ['id', ...words].join(),
      ...people.map((id, who) => [id, ...range(6).map((at) => (at < 4 ? rating(who, at) : (who + at) % 2))].join()),
    ),
    '--scale 0-7',
    [3, 6, 18, 1],
  ],
  ['a second block', twice('block', [1, 2]), '--repeats', [3, 6, 36, 1]],
  [
    'codes that restart in each list',
    twice('list', ['A', 'B']),
    '--participant participant --participant list',
    [6, 6, 36, 1],
  ],
  [
    'a question for each group of people',
    table(
      'participant,question,word,rating',
      (id, word, value, _, who) => `${id},${who ? 'size' : 'shape'},${word},${value}`,
    ),
    '--rating "rating (shape)" --rating "rating (size)"',
    [3, 6, 18, 2],
  ],
  [
    'a rating without its item',
    table('participant,word,rating', (id, word, value, at, who) => `${id},${at + who ? word : ''},${value}`),
    '--unnamed omit',
    [3, 6, 17, 1],
  ],
  [
    'items in merged cells',
    lines(
      'word,participant,rating',
      ...words.flatMap((word, at) => [`${word},p1,${at + 1}`, `,p2,${7 - at}`, `${word},p3,4`]),
    ),
    '--unnamed above',
    [3, 6, 18, 1],
  ],
  [
    '−1 for no answer',
    table('participant,word,rating', (id, word, value, at, who) => `${id},${word},${at + who ? value : -1}`),
    '--value "-1="',
    [3, 6, 17, 1],
  ],
  [
    'one spelling with two pronunciations',
    table(
      'participant,word,ipa,rating',
      (id, word, value, _, who) => `${id},${word},${word}${who ? 'ə' : 'i'},${value}`,
    ),
    '--item word --item ipa',
    [3, 12, 18, 1],
  ],
  [
    'item numbers in each list',
    table('participant,list,item,rating', (id, _, value, at, who) => `${id},${who ? 'A' : 'B'},${at + 1},${value}`),
    '--item item --item list',
    [3, 12, 18, 1],
  ],
  [
    'a block of sliders',
    lines(
      'participant,block,word,rating',
      ...range(72).map(
        (n) =>
          `p${n % 6},${n < 36 ? 1 : 2},w${words[Math.floor(n / 6) % 6]}${n < 36 ? '' : 's'},${n < 36 ? 1 + (n % 7) : 2 * n - 70}`,
      ),
    ),
    '--rating "rating (block: 1)" --rating "rating (block: 2)"',
    [6, 12, 72, 2],
  ],
  [
    'a question whose choices were numbered on',
    qualtrics(
      range(12).map((at) => [
        `Q${at}`,
        `Rate - ${words[at % 6]}${at < 6 ? '' : 's'}`,
        (who) => 1 + 2 * who + (at ? 0 : 5),
      ]),
    ),
    '--value "6=1" --value "7=2" --value "8=3" --value "9=4" --value "10=5"',
    [3, 12, 36, 1],
  ],
  [
    'two folders',
    [inFolder('like'), inFolder('dislike', true)],
    '--rating "rating ((each folder): like)"',
    [3, 6, 18, 1],
  ],
  [
    'numbers that restart',
    table(
      'participant,materials,item,rating',
      (id, _, value, at) => `${id},${at < 4 ? 'main' : 'fillers'},${(at % 4) + 1},${value}`,
    ),
    '--item item --item materials',
    [3, 6, 18, 1],
  ],
  [
    'a Latin square',
    table(
      'participant,item,cond,rating',
      (id, _, value, at, who) => `${id},${at + 1},${'ab'[(at + who) % 2]},${value}`,
    ),
    '--item item --item cond',
    [3, 12, 18, 1],
  ],
  [
    'items in rows, named by two columns',
    lines(
      'stem,aspect,p1,p2',
      ...words.flatMap((word, at) => ['perf', 'imperf'].map((aspect) => `${word},${aspect},${at + 1},${7 - at}`)),
    ),
    '--item stem --item aspect',
    [2, 12, 24, 1],
  ],
  [
    'screens that name no word',
    jsPsych('', (_, value) => ['survey-likert', likert(value)]),
    '--item "(the screens)"',
    [3, 6, 18, 1],
  ],
  [
    'Yes and No buttons',
    jsPsych(',stimulus', (word, value) => ['html-button-response', value % 2, word]),
    '--value "0=1" --value "1=0"',
    [3, 6, 18, 1],
  ],
  [
    'rows without a code',
    table('participant,word,rating', (id, word, value) => `${id === 'p2' ? '' : id},${word},${value}`),
    '--uncoded one',
    [3, 6, 18, 1],
  ],
  [
    'a questionnaire beside the words',
    lines(
      ['id', ...range(1, 5).map((n) => `skill:${n}`), ...range(1, 7).map((n) => `word:${n}`)].join(),
      ...people.map((id, who) => [id, ...range(10).map((at) => rating(who, at))].join()),
    ),
    '--rating "word…"',
    [3, 6, 18, 1],
  ],
  [
    'questions that differ in one word, about different items',
    qualtrics(words.map((word, at) => [`Q${at}`, `How ${at < 3 ? 'good' : 'funny'} is this as a word? - ${word}`])),
    '--rating "How good is this as a word? - …"',
    [3, 3, 9, 1],
  ],
  [
    'blocks that run opposite ways',
    qualtrics(
      words.map((word, at) => [
        `Q${at}`,
        `${at < 3 ? '' : 'Now '}Rate - ${word}`,
        (who) => (at < 3 ? ['1 - Very bad', '4', '7 - Very good'] : ['1 - Very good', '4', '7 - Very bad'])[who],
      ]),
    ),
    '--rating "Rate - …"',
    [3, 3, 9, 1],
  ],
])('%s: the question lists the right answer, and every answer settles it', async (_, files, flags, counts) => {
  const question = await questionOf(files);
  const right = question.answers.find(({ choices }) => flagsFor(choices) === flags);
  await expect(imported(files)).rejects.toThrow(flags);
  expect(await countsOf(files, right.choices)).toEqual(counts);
  for (const { choices } of question.answers) expect((await questionOf(files, choices))?.text).not.toBe(question.text);
});

test.each([
  ['the word in a loop’s third field', qualtrics(loop('Q2', () => 'How good is [Field-3]?')), [3, 6, 18, 1]],
  [
    'two loops whose first field is a condition',
    qualtrics(['Q2', 'Q5'].flatMap((tag) => loop(tag, (_, at) => `${at % 2 ? 'legal' : 'illegal'} - Rate [Field-3]`))),
    [3, 12, 36, 1],
  ],
  [
    'lists whose loops number other words alike',
    qualtrics(
      ['Q2', 'Q5'].flatMap((tag, list) =>
        loop(
          tag,
          (_, at) => `${at + 1} - Rate [Field-2]`,
          (who) => (who % 2 === list ? 3 + who : ''),
        ),
      ),
    ),
    [3, 12, 18, 1],
  ],
  [
    'lists whose loops show the same words',
    qualtrics(
      ['Q2', 'Q5'].flatMap((tag, list) =>
        loop(
          tag,
          (word) => `${word} - Rate [Field-1]`,
          (who) => (who % 2 === list ? 3 + who : ''),
        ),
      ),
    ),
    [3, 6, 18, 1],
  ],
  [
    'shuffled screens with the word under “question”',
    jsPsych(',question', (word, value) => ['survey-likert', likert(value), word]),
    [3, 6, 18, 1],
  ],
  [
    'a question that mentions native speakers, beside a short questionnaire',
    qualtrics([
      ...words.map((word, at) => [`Q1_${at}`, `Would a native speaker say it? - ${word}`]),
      ['Q2_1', 'Do you agree? - I read a lot'],
      ['Q2_2', 'Do you agree? - I play games'],
    ]),
    [3, 6, 18, 1],
  ],
  [
    'words as answer columns beside a list number',
    lines(
      ['HITId,WorkerId,Input.list', ...words.map((word) => `Answer.${word}`)].join(),
      ...people.map((id, who) => ['h', id, who, ...range(6).map((at) => rating(who, at))].join()),
    ),
    [3, 6, 18, 1],
  ],
  [
    'items that only resemble checks',
    table('participant,word,rating', (id, word, value, at) => `${id},${['catch22', 'pick one'][at] ?? word},${value}`),
    [3, 6, 18, 1],
  ],
  [
    'sounds that are numbered in each folder',
    table(
      'participant,sound,rating',
      (id, _, value, at) => `${id},${at < 3 ? 'legal' : 'illegal'}/${at % 3}.wav,${value}`,
    ),
    [3, 6, 18, 1],
  ],
  [
    'a practice item that is named so',
    table('participant,word,rating', (id, word, value, at) => `${id},${at ? word : 'practice1'},${value}`),
    [3, 5, 15, 1],
  ],
  ['counted repetitions', twice('repetition', [1, 2]), [3, 6, 36, 1]],
  [
    'two voices',
    table('participant,sound,rating', (id, word, value) =>
      ['f1', 'm1'].map((voice) => `${id},${word}_${voice}.wav.mp3,${value}`),
    ),
    [3, 6, 36, 1],
  ],
  [
    'someone with the initials NA',
    table('participant,word,rating', (_, word, value, at, who) => `${['AB', 'NA', 'CD'][who]},${word},${value}`),
    [3, 6, 18, 1],
  ],
  [
    'raters’ full names',
    lines('word,Ann Lee,Bo Lee,Cy Wu', ...words.map((word, at) => `${word},${at + 1},${7 - at},3`)),
    [3, 6, 18, 1],
  ],
  [
    'a row that says what to select',
    qualtrics([...words, 'Please select Bad'].map((word, at) => [`Q2_${at}`, `Rate - ${word}`])),
    [3, 6, 18, 1],
  ],
])('%s needs no question', async (_, file, counts) => {
  expect(await countsOf(file)).toEqual(counts);
});

test.each([
  [
    'lists',
    ['list,participant,word,rating', 'A,1,wug,1', 'A,1,fep,2', 'A,2,wug,3', 'A,2,fep,4'],
    ['B,1,dax,5', 'B,1,zib,6'],
  ],
  ['rows', ['participant,wug,fep,dax,zib', '1,1,2,,', '2,3,4,,'], ['1,,,5,6']],
])('a code in two %s of one file is asked about, also in a cumulative export', async (_, first, more) => {
  const whole = lines(...first, ...more);
  for (const before of [undefined, (await imported(lines(...first))).responses]) {
    await expect(imported(whole, {}, before)).rejects.toThrow(/“1” already gave.*--same-code different/);
    const { rated } = await imported(whole, { sameCode: 'different' }, before);
    expect(rated).toEqual(['1 wug 1', '1 fep 2', '2 wug 3', '2 fep 4', '1 (2) dax 5', '1 (2) zib 6']);
  }
});

const sixRaters = (ratingOf) =>
  range(6).map((who) =>
    range(12).map((at) => `p${who},${words[at % 6]}${at < 6 ? '' : 's'},${ratingOf(who, at >> 1)}`),
  );
const header = 'participant,word,rating';

test.each([
  ['one file', (raters) => lines(header, ...raters.flat())],
  ['a file each', (raters) => raters.map((rows) => lines(header, ...rows))],
])('people in %s who had another range or direction are not pooled unasked', async (_, filesOf) => {
  const shorter = filesOf(sixRaters((who, rank) => (who < 3 ? rank + 2 : Math.max(1, rank))));
  await expect(imported(shorter)).rejects.toThrow(/“p3”, “p4”, “p5” run from 1 to 5/);
  expect(await countsOf(shorter, { otherScale: 'apart' })).toEqual([6, 12, 72, 2]);
  const upright = (who, rank) => [1, 2, 3, 5, 6, 7][rank];
  const turned = filesOf(sixRaters((who, rank) => (who < 4 ? upright(who, rank) : 8 - upright(who, rank))));
  await expect(imported(turned)).rejects.toThrow(/“p4”, “p5” were rated low/);
  expect((await imported(turned, { direction: 'opposite' })).rows).toEqual(
    (await imported(filesOf(sixRaters(upright)))).rows,
  );
});

test('7.0 is the lab code 7, while a subject pool’s numbers and a name in the file’s name are not stored', async () => {
  const file = (heading, ids) => lines(`${heading},wug,fep,dax`, ...ids.map((id) => `${id},1,4,7`));
  expect((await imported(file('participant', ['7.0', '8.0']))).responses.participants).toEqual(['7', '8']);
  const { responses } = await imported(textFile('Zofia Quill wave2.csv', file('SONA ID', [7387, 7750])));
  expect(responses.imports[0].source).toBe('… wave2.csv');
  expect(responses.participants).toEqual(Array(2).fill(expect.stringMatching(/^P[\da-f]{10}$/)));
});

test('numbered columns give each rating the word of its number, and not its place', async () => {
  const file = lines('id,word1,word2,word3,rating1,rating2,rating3', 'a,wug,fep,dax,7,4,1', 'b,dax,wug,fep,2,6,5');
  expect((await imported(file)).rated).toEqual(['a wug 7', 'a fep 4', 'a dax 1', 'b dax 2', 'b wug 6', 'b fep 5']);
});

test.each([
  ['1 or 2', (word, value) => 1 + (value % 2)],
  ['the word', (word, value) => (value % 2 ? word : `z${word}`)],
])('a forced choice that is logged as %s is read as one', async (_, choiceOf) => {
  const file = table(
    'participant,word1,word2,choice',
    (id, word, value) => `${id},${word},z${word},${choiceOf(word, value)}`,
  );
  expect((await imported(file)).notes).toContain('It is a forced choice');
});

test('a property of the items is not taken for ratings', async () => {
  const file = table(
    'participant,item,lexicality,rt',
    (id, word, value, at) => `${id},${word},${at % 2 ? 'word' : 'nonword'},${500 + value}`,
  );
  await expect(imported(file)).rejects.toThrow(/Everyone has the same answer.*“lexicality”/);
});

test('a notice names the label of practice, and what is put back is counted', async () => {
  const labeled = (column, count) =>
    table(
      `participant,word,${column},rating`,
      (id, word, value, at) => `${id},${word},${at < count ? 'training' : 'control'},${value}`,
    );
  const condition = await imported(labeled('condition', 2));
  expect([condition.rows.length, condition.notes]).toEqual([18, expect.stringContaining('“condition” is “training”')]);
  const phase = await imported(labeled('phase', 2));
  expect([phase.rows.length, phase.notes]).toEqual([12, expect.stringContaining('“phase” is “training”')]);
  expect((await imported(labeled('phase', 2), { putBack: ['practice'] })).notes).toContain('18 rows gave 18 ratings.');
});

test('of 300 layouts of one experiment, none is read wrongly and nine in ten need no question', async () => {
  const verdicts = [];
  for (const seed of range(1, 301)) verdicts.push(await verdictOn(seed));
  expect(verdicts.filter(({ verdict }) => verdict === 'wrong')).toEqual([]);
  expect(verdicts.filter(({ verdict }) => verdict === 'right').length).toBeGreaterThanOrEqual(270);
}, 60_000);
