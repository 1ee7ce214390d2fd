import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filledIn, givenTable } from '../../../../../src/main/engine/experiment/responses/given-table';
import { importUnattended } from '../../../../../src/main/files/import/responses/unattended';
import { ignoreProgress } from '../../../../../src/shared/progress';
import { designsSection } from '../../../../../src/shared/project/designs';
import { responsesSection } from '../../../../../src/shared/project/responses';
import { textFile } from '../../../../support/folders';
import { csv, imported } from '../../../../support/ratings';

const people = ['p1', 'p2', 'p3', 'p4'];
const pairs = [
  ['blafe', 'bnafe'],
  ['dlell', 'drell'],
  ['snurk', 'fnurk'],
  ['lbim', 'plim'],
  ['stin', 'zdin'],
];
/** `side` is 0 where the left word was chosen. */
const choices = people.flatMap((who, p) =>
  pairs.map((pair, n) => {
    const [left, right] = p % 2 ? pair.toReversed() : pair;
    const side = (p + n + (n === p ? 1 : 0)) % 2;
    return { who, n, left, right, side, chosen: side ? right : left, first: pair[0], second: pair[1] };
  }),
);
const chosenOf = ({ rows }) => rows.map(([who, , left, right, chosen]) => [who, left, right, chosen].join(' '));
const placed = choices.map(({ who, left, right, chosen }) => [who, left, right, chosen].join(' '));
const unplaced = choices.map(({ who, left, right, chosen }) =>
  [who, chosen, chosen === left ? right : left, chosen].join(' '),
);
const fileOf = (trials, header, rowsOf) =>
  csv([header.split(','), ...trials.flatMap((trial, index) => rowsOf(trial, index))]);
const ibex = (fields, rows) =>
  [
    ...[
      'Results reception time',
      'MD5 hash of participant’s IP address',
      'Controller name',
      'Order number of item',
      'Inner element number',
      'Label',
      'Latin Square Group',
      'PennElementType',
      'PennElementName',
      'Parameter',
      'Value',
      'EventTime',
      'id',
      ...fields,
      'Comments',
    ].map((name, at) => `# ${at + 1}. ${name}.`),
    ...rows.map(([who, n, ...rest]) =>
      [
        `170000000${who[1]}`,
        'a'.repeat(32),
        'PennController',
        n,
        0,
        'main',
        'NULL',
        ...rest.slice(0, 5),
        who,
        ...rest.slice(5),
        'NULL',
      ].join(),
    ),
  ].join('\n');

test.each([
  ['the word', 'participant,left,right,chosen', (t) => [[t.who, t.left, t.right, t.chosen.toUpperCase()]]],
  ['a side', 'subject,word_right,word_left,response', (t) => [[t.who, t.right, t.left, ['Left', 'Right'][t.side]]]],
  ['a number', 'subject,list,stimA,stimB,choice', (t) => [[t.who, 1 + (t.n % 2), t.left, t.right, t.side + 1]]],
  ['a yes under a heading', 'subject,left,right,chose_right', (t) => [[t.who, t.left, t.right, t.side]]],
  ['both words in one cell', 'subject,pair,answer', (t) => [[t.who, `${t.left} vs. ${t.right}`, t.chosen]]],
  [
    'the test word and its place',
    'Subject,Filler,Test,SelectedTest,TestPosition',
    (t) => [[t.who, t.second, t.first, t.chosen === t.first, Number(t.first === t.right)]],
  ],
  [
    'sounds and PsychoPy’s keys',
    'participant,sound1,sound2,corrAns,trials.thisN,key_resp.keys,key_resp.rt',
    (t) => [[t.who, `audio/${t.left}.wav`, `audio/${t.right}.wav`, 'f', t.n, 'fj'[t.side], 0.5]],
  ],
  [
    'jsPsych’s buttons',
    'subject,trial_type,trial_index,time_elapsed,stimulus,choices,response',
    (t) => [
      [t.who, 'html-keyboard-response', 2 * t.n, 1, '+', '', 'null'],
      [
        t.who,
        'html-button-response',
        2 * t.n + 1,
        1,
        '<p>Which is better?</p>',
        JSON.stringify([t.left, t.right]),
        t.side,
      ],
    ],
  ],
  [
    'Gorilla’s buttons',
    'Participant Private ID,Trial Number,Zone Type,Response,Correct,option1,option2,ANSWER',
    (t) => [
      [t.who, t.n + 1, 'fixation', '', 0, t.left, t.right, t.first],
      [t.who, t.n + 1, 'response_button_text', t.chosen, 0, t.left, t.right, t.first],
    ],
  ],
  [
    'E-Prime’s keys',
    'ExperimentName,Subject,Session,LeftWord,RightWord,Show.CRESP,Show.RESP,Show.RT',
    (t) => [['x', t.who, 1, t.left, t.right, 'z', 'zm'[t.side], 700]],
  ],
])('a choice is read from %s, unasked', async (_, header, rowsOf) => {
  expect(chosenOf(await imported(fileOf(choices, header, rowsOf)))).toEqual(placed);
});

test('a choice is read from PCIbex’s selector', async () => {
  const rows = choices.map((t) => [
    t.who,
    t.n,
    'Selector',
    'pick',
    'Selection',
    ['left', 'right'][t.side],
    5,
    t.left,
    t.right,
  ]);
  expect(chosenOf(await imported(textFile('results.csv', ibex(['word1', 'word2'], rows))))).toEqual(placed);
});

test.each([
  ['winner,loser', (t) => [t.chosen, t.chosen === t.left ? t.right : t.left]],
  ['target,foil,response', (t) => [t.first, t.second, t.chosen]],
  ['target,foil,correct', (t) => [t.first, t.second, Number(t.chosen === t.first)]],
])('under %s the sides are unknown, and the chosen word goes first', async (header, cellsOf) => {
  const read = await imported(fileOf(choices, `participant,${header}`, (t) => [[t.who, ...cellsOf(t)]]));
  expect(chosenOf(read)).toEqual(unplaced);
  expect(read.notes).toContain('no effect of side');
});

test('a survey has a column for each pair, named in its heading or only by its answers', async () => {
  const survey = (headings, answerOf) =>
    csv([
      ['participant', 'gender', ...headings],
      ...people.map((who, p) => [
        who,
        p % 2 ? 'female' : 'male',
        ...choices.filter((t) => t.who === who).map(answerOf),
      ]),
    ]);
  const inOrder = choices.map(({ who, first, second, chosen }) => [who, first, second, chosen].join(' '));
  const headings = pairs.map(([a, b]) => `Which is better: ${a} or ${b}?`);
  expect(chosenOf(await imported(survey(headings, (t) => t.chosen)))).toEqual(inOrder);
  expect(chosenOf(await imported(survey(headings, (t) => (t.chosen === t.first ? 1 : 2))))).toEqual(inOrder);
  const bare = await imported(survey(['Q1', 'Q2', 'Q3', 'Q4', 'Q5'], (t) => t.chosen));
  expect(chosenOf(bare)).toEqual(unplaced.filter((row) => !row.includes('stin')));
  expect(bare.notes).toContain('Everyone chose “stin”');
});

test('0 and 1 do not say which word, so Blafe asks for the task and then for the side', async () => {
  const file = fileOf(choices, 'participant,word1,word2,response', (t) => [[t.who, t.left, t.right, 1 - t.side]]);
  await expect(imported(file)).rejects.toThrow(/may be a forced choice.*--task choice/s);
  await expect(imported(file, { task: 'choice' })).rejects.toThrow('--left-answer 1');
  expect(chosenOf(await imported(file, { task: 'choice', leftAnswer: '1' }))).toEqual(placed);
});

test('a choice with a rating of confidence is asked about', async () => {
  const file = fileOf(choices, 'participant,left,right,chosen,rating', (t, at) => [
    [t.who, t.left, t.right, t.chosen, 1 + (at % 7)],
  ]);
  await expect(imported(file)).rejects.toThrow('both a forced choice and ratings');
});

test('columns for each side describe the words', async () => {
  const file = fileOf(choices, 'participant,pair_id,left,right,left_ipa,right_ipa,left_cond,right_cond,key', (t) => [
    [
      t.who,
      `pair${t.n}`,
      t.left,
      t.right,
      `${t.left}ə`,
      `${t.right}ə`,
      ...[t.left, t.right].map((word) => (word === t.first ? 'one' : 'other')),
      'fj'[t.side],
    ],
  ]);
  const { responses, rows } = await imported(file);
  const { name, transcription, columns } = responses.items;
  expect(transcription).toEqual(name.map((word) => `${word}ə`));
  expect(columns).toEqual([
    { name: 'cond', values: name.map((word) => (pairs.some(([first]) => first === word) ? 'one' : 'other')) },
  ]);
  expect(rows.map((row) => row[1])).toEqual(choices.map(({ n }) => `pair${n}`));
});

test('any two keys give the same choices, once the left one is named', async () => {
  const key = fc.constantFrom(...'abfjlrz019'.split(''), 'left', 'yes');
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(key, { minLength: 2, maxLength: 2 }), async (keys) => {
      const file = fileOf(choices, 'participant,left,right,response', (t) => [[t.who, t.left, t.right, keys[t.side]]]);
      expect(chosenOf(await imported(file, { task: 'choice', leftAnswer: keys[0] }))).toEqual(placed);
    }),
    { seed: 1, numRuns: 25 },
  );
});

const items = ['house', 'blafe', 'table', 'drell', 'water', 'snurk', 'green', 'plim'];
const decisions = people.flatMap((who, p) =>
  items.map((item, n) => {
    const [isWord, correct] = [n % 2 === 0, n !== p];
    return {
      who,
      p,
      n,
      item,
      isWord,
      kind: isWord ? 'word' : 'nonword',
      correct,
      saidWord: isWord === correct,
      ms: 500 + 37 * n + p,
    };
  }),
);
const decided = decisions.map(({ who, item, kind, correct, ms }) => [who, item, kind, Number(correct), ms].join(' '));

test.each([
  [
    'correctness',
    'participant,item,lexicality,correct,rt_ms',
    (t) => [[t.who, t.item, t.kind, Number(t.correct), t.ms]],
  ],
  [
    'errors and seconds',
    'subject,stimulus,word,error,RT',
    (t) => [[t.who, t.item, Number(t.isWord), !t.correct, t.ms / 1000]],
  ],
  [
    'answers in words',
    'id,stim_cat,stim,response,rt',
    (t) => [[t.who, t.kind, t.item, t.saidWord ? 'word' : 'nonword', t.ms / 1000]],
  ],
  [
    'PsychoPy’s two blocks',
    'participant,word,type,trials.thisN,a.keys,a.corr,a.rt,b.keys,b.corr,b.rt',
    (t) => {
      const answer = [t.saidWord ? 'j' : 'f', Number(t.correct), t.ms / 1000];
      return [
        [
          t.who,
          t.item,
          t.isWord ? 'noun' : 'pseudoword',
          t.n,
          ...(t.n < 4 ? [...answer, '', '', ''] : ['', '', '', ...answer]),
        ],
      ];
    },
  ],
  [
    'jsPsych',
    'subject,trial_type,trial_index,time_elapsed,stimulus,response,rt,condition,correct',
    (t) => [
      [t.who, 'html-keyboard-response', 2 * t.n, 1, '<p>+</p>', 'null', 'null', '', ''],
      [
        t.who,
        'html-keyboard-response',
        2 * t.n + 1,
        1,
        `<p>${t.item}</p>`,
        t.saidWord ? 'j' : 'f',
        t.ms,
        t.kind,
        t.correct,
      ],
    ],
  ],
  [
    'Gorilla',
    'Participant Private ID,Trial Number,Zone Type,Reaction Time,Response,Correct,Incorrect,Text,Type',
    (t) => [
      [t.who, t.n + 1, 'fixation', 250, '', 0, 1, t.item, t.kind],
      [
        t.who,
        t.n + 1,
        'response_keyboard',
        t.ms,
        t.saidWord ? 'yes' : 'no',
        Number(t.correct),
        Number(!t.correct),
        t.item,
        t.kind,
      ],
    ],
  ],
  [
    'E-Prime',
    'ExperimentName,Subject,Session,Target,Lex,Show.ACC,Show.CRESP,Show.RESP,Show.RT',
    (t) => [
      ['x', t.who, 1, t.item, t.isWord ? 'W' : 'NW', Number(t.correct), t.isWord ? 1 : 2, t.saidWord ? 1 : 2, t.ms],
    ],
  ],
])('a lexical decision is read from %s, unasked', async (_, header, rowsOf) => {
  const file = fileOf(decisions, header, rowsOf);
  const { rated, responses } = await imported(header.includes('trials.') ? textFile('all.csv', file) : file);
  expect([responses.task, rated]).toEqual(['decision', decided]);
});

test('keys are matched to words for each participant, and PCIbex’s times come from its events', async () => {
  const rows = decisions.flatMap((t) => [
    [t.who, t.n, 'PennController', t.n, '_Trial_', 'Start', 1000, t.item, t.kind],
    [
      t.who,
      t.n,
      'Key',
      'answer',
      'PressedKey',
      t.saidWord === (t.p % 2 === 0) ? 'F' : 'J',
      1500 + t.ms,
      t.item,
      t.kind,
    ],
    [t.who, t.n, 'Text', 'target', 'Print', 'NA', 1500, t.item, t.kind],
  ]);
  const file = textFile('results.csv', ibex(['word', 'type'], rows));
  await expect(imported(file)).rejects.toThrow('may be a lexical decision');
  const { rated, notes } = await imported(file, { task: 'decision' });
  expect(rated).toEqual(decided);
  expect(notes).toContain('counterbalanced');
});

test.each([
  ['correct,rt', '1,650', '0,540'],
  ['response,rt', 'word,650', 'word,540'],
  ['correct', '1', '1'],
  ['rt', '650', '540'],
])('lexicality is not taken for ratings unasked, in two rows with %s', async (columns, nonword, word) => {
  const text = `participant,item,lexicality,${columns}\np1,blick,nonword,${nonword}\np1,black,word,${word}\n`;
  await expect(imported(textFile('two.csv', text))).rejects.toThrow('may be a lexical decision');
});

test('times that may be logs, and codes for lexicality, are asked about', async () => {
  const file = fileOf(decisions, 'Subject,Word,lexicality,Correct,RT', (t) => [
    [t.who, t.item, t.isWord ? 1 : 2, t.correct ? 'correct' : 'incorrect', Math.log(t.ms)],
  ]);
  await expect(imported(file)).rejects.toThrow('--word-label 1');
  await expect(imported(file, { wordLabel: ['1'] })).rejects.toThrow('--time-unit log');
  expect((await imported(file, { wordLabel: ['1'], timeUnit: 'log' })).rated).toEqual(decided);
});

test('a decision that ran out of time is wrong, and has no time', async () => {
  const file = fileOf(decisions, 'participant,item,type,response,acc,rt', (t) => [
    [t.who, t.item, t.kind, t.correct ? 'fj'[Number(t.saidWord)] : '', Number(t.correct), t.correct ? t.ms : 2000],
  ]);
  expect((await imported(file)).rows.filter((row) => row[3] === 0).map((row) => row[4])).toEqual([
    null,
    null,
    null,
    null,
  ]);
});

test('yes and no to words and nonwords stay ratings where the nonwords are often accepted', async () => {
  const file = fileOf(decisions, 'participant,item,type,response,rt', (t) => [
    [t.who, t.item, t.kind, t.isWord || t.n > t.p ? 'yes' : 'no', t.ms],
  ]);
  expect((await imported(file)).responses.task).toBe('rating');
});

test('words and nonwords are not pooled unasked, where a column or the keys could tell them apart', async () => {
  const file = fileOf(decisions, 'Sub_ID,Type,key,D_accuracy,D_RT,D_word', (t) => [
    [t.who, Number(t.isWord), 'fj'[Number(t.saidWord)], Number(t.correct), t.ms, t.item],
  ]);
  await expect(imported(file, { task: 'decision' })).rejects.toThrow(/--lexicality Type.*--word-answer j/s);
  expect((await imported(file, { task: 'decision', wordAnswer: 'j' })).rated).toEqual(decided);
  expect((await imported(file, { task: 'decision', lexicality: 'Type', wordLabel: ['1'] })).rated).toEqual(decided);
});

test.each([
  ['codes', (t) => t.side + 1],
  ['words', (t) => t.chosen],
  ['labels', (t) => ['First', 'Second'][t.side]],
])('a Qualtrics survey that is tagged with a design’s ids is read from its %s', async (_, answerOf) => {
  const spelling = pairs.flat();
  const id = spelling.map((_, at) => `w0k3j2l${at}${at > 5 ? 's10' : ''}`);
  const blank = spelling.map(() => '');
  const stimuli = {
    id,
    spelling,
    ipa: spelling,
    segments: spelling,
    role: spelling.map(() => 'test'),
    frame: blank,
    otherReading: blank,
    twin: blank,
    anchor: blank,
    locked: spelling.map(() => false),
  };
  const designs = designsSection.parse({ list: [{ id: 'd1', name: 'Study', stimuli }] });
  const tagOf = (t) => [t.left, t.right].map((word) => id[spelling.indexOf(word)]).join('_');
  const tags = [...new Set(choices.map(tagOf))];
  const rows = people.map((who) => [
    ...['2024-03-11', '2024-03-11', 0, 1, `R_${who}`, who],
    ...tags.map((tag) => choices.flatMap((t) => (t.who === who && tagOf(t) === tag ? answerOf(t) : [])).join()),
  ]);
  const own = ['StartDate', 'EndDate', 'Status', 'Finished', 'ResponseId', 'participant'];
  const file = csv([[...own, ...tags], [...own, ...tags.map(() => 'Which sounds more like English?')], ...rows]);
  const { responses } = await importUnattended(
    [textFile('survey.csv', file)],
    {},
    responsesSection.parse({}),
    designs,
    ignoreProgress,
  );
  expect(chosenOf(filledIn(givenTable(responses, () => false)))).toEqual(placed);
});

test('a time that is no number is named', async () => {
  const file = fileOf(decisions, 'participant,item,lexicality,correct,rt', (t, at) => [
    [t.who, t.item, t.kind, Number(t.correct), at === 1 ? 'about 500' : t.ms],
  ]);
  const { rows, notes } = await imported(file);
  expect([rows[1][4], notes]).toEqual([null, expect.stringContaining('accuracy alone: “about 500”')]);
});

test('a word of a choice is one word in any letter case', async () => {
  const file = fileOf(choices, 'participant,left,right,chosen', (t, at) => [
    [t.who, at ? t.left : t.left.toUpperCase(), t.right, t.chosen],
  ]);
  expect(chosenOf(await imported(file))).toEqual(placed);
});
