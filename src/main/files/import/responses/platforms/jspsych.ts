import { isMissing } from '../../numbers';
import { tableWith } from '../../table';
import { hintsAtRating, namesBackground, saysNoTrial } from '../../vocabulary';
import {
  allRows,
  byValue,
  cell,
  combinations,
  derived,
  expanded,
  expandedField,
  type Field,
  fieldFrom,
} from '../fields';
import {
  fieldNamed,
  fieldsNamed,
  firstFilledOf,
  type DataFrame,
  mapValues,
  type Rows,
  splitBy,
  where,
} from '../fields';
import { isSoundFile, shownText } from '../item-names';
import { isRecord, parseJson, textOf } from '../json';
import { hasAll, type Platform, type Series } from '../platform';
import { findItems, isOneWord } from '../wide/template';

const OWN =
  /^(rt|responses?|button_pressed|key_press|trial_(type|index)|time_elapsed|internal_node_id|plugin_version|question_order|view_history|slider_start|success|timeout|failed_\w+|choices|labels)$/i;
const ANSWERS = ['response', 'button_pressed', 'responses', 'key_press'];

/** Up to version 6.2 a key is given by its code: 49 is 1, and so is 97 on the number pad. */
function keyWith(code: string): string {
  const key = /^(9[6-9]|10[0-5])$/.test(code) ? Number(code) - 48 : Number(code);
  return key >= 32 && key <= 90 ? String.fromCharCode(key).toLowerCase().trim() : code;
}

/** The answer of each screen, wherever this version keeps it. */
function responseOf(frame: DataFrame): Field {
  const columns = fieldsNamed(frame, ...ANSWERS).flatMap((field, index) =>
    field
      ? mapValues(field, (text) => (isMissing(text) ? '' : ANSWERS[index] === 'key_press' ? keyWith(text) : text))
      : [],
  );
  return firstFilledOf('response', frame.length, columns);
}

/** A survey screen holds all its answers in one cell, and a matrix has an answer for each of its rows. */
function answersIn(text: string): [question: string, answer: unknown][] {
  const entriesOf = (name: string, value: unknown): [string, unknown][] =>
    isRecord(value) && Object.keys(value).length > 0 ? Object.entries(value) : [[name, value]];
  return entriesOf('', (text.startsWith('{') && parseJson(text)) || text).flatMap(([name, answer]) =>
    entriesOf(name, answer),
  );
}

/** Where trial_index goes from 57 back to 0, the next participant starts. */
function runsOf(frame: DataFrame, response: Field): Field {
  const indexAt = byValue(fieldNamed(frame, 'trial_index'), (text) => (text ? Number(text) : NaN));
  const isSurvey = byValue(response, (text) => text.startsWith('{'));
  const { values: files, codes } = frame.source;
  let [run, name] = [0, ''];
  return derived('(each run)', frame.length, (row) => {
    const goesOn = !(indexAt(row) < indexAt(row - 1) + Number(isSurvey(row)));
    if (codes[row] === codes[row - 1] && goesOn) return name;
    run = codes[row] === codes[row - 1] ? run + 1 : 1;
    const file = files[codes[row]].replace(/\.\w+$/, '');
    return (name = files.length <= 2 ? `#${run}` : run > 1 ? `${file} #${run}` : file);
  });
}

/**
 * What screens of one kind share: “<p>blafe</p>” and “<p>stin</p>” have one tag and one word. “Welcome” is a kind by
 * itself.
 */
function buildOf(stimulus: string): string {
  const text = shownText(stimulus);
  if (isSoundFile(stimulus) || (isOneWord(text) && saysNoTrial(text))) return isSoundFile(stimulus) ? '' : text;
  return `${stimulus.match(/<\w+/g)?.join('')} ${text.split(' ').length} ${/[.!?]$/.test(text)}`;
}

/**
 * “Continue” is button 0 too. Screens that are built alike and only ever get that answer are no trials, and nor are
 * those that lack a column which the researcher filled in for every choice.
 */
function withoutContinueScreens(rows: Rows, frame: DataFrame, response: Field): Rows {
  const buildAt = byValue(fieldNamed(frame, 'stimulus'), buildOf);
  const choices = where(
    rows,
    byValue(response, (text) => !/^0?$/.test(text)),
  );
  const rated = new Set<string>();
  for (const row of choices) rated.add(buildAt(row));
  const labels = frame.fields
    .filter(({ name }) => !OWN.test(name) && !hintsAtRating(name))
    .map(({ codes }) => codes)
    .filter((codes) => choices.every((row) => codes[row] > 0));
  const isTrial = (row: number): boolean =>
    rated.has(buildAt(row)) && (!response.codes[row] || labels.every((codes) => codes[row] > 0));
  return rated.size > 0 ? where(rows, isTrial) : rows;
}

export const jsPsych: Platform = {
  name: 'jsPsych',
  recognize: (sheet) => tableWith(sheet, hasAll('trialtype', /^(timeelapsed|internalnodeid|pluginversion)$/)),
  read(exported) {
    const whole = responseOf(exported);
    const hasSurveys = whole.values.some((text) => text.startsWith('{'));
    const answersAt = byValue(hasSurveys ? whole : undefined, answersIn);
    const screens = hasSurveys ? allRows(exported) : [];
    const answers = screens.flatMap(answersAt);
    const trials =
      screens.length > 0 ? Uint32Array.from(screens.flatMap((row) => answersAt(row).map(() => row))) : undefined;
    const frame = trials ? expanded(exported, trials) : exported;
    const submission = trials ? expandedField(runsOf(exported, whole), trials) : runsOf(exported, whole);
    const response = trials ? fieldFrom('response', frame.length, (row) => textOf(answers[row][1])) : whole;
    const question = derived('(the question names)', frame.length, (row) => answers[row]?.[0] ?? '');
    const [type = question, index] = fieldsNamed(frame, 'trial_type', 'trial_index');

    // {"rating": 5} on screen after screen is a scale. {"blafe": 5, "stin": 2}, asked once, names items, but {"age":
    // 23} does not. Short words such as “old” are more likely fillers.
    const isAskedOften = (rows: Rows): boolean =>
      !!trials && rows.length > 2 * combinations(rows, submission, question);
    const aboutPerson = mapValues(question, (key) => (/^(age|\S{6,})$/i.test(key) && namesBackground(key) ? key : ''));
    const series = splitBy(type, allRows(frame)).flatMap(([plugin, ofPlugin]) =>
      splitBy(isAskedOften(ofPlugin) ? question : aboutPerson, ofPlugin).map(([key, rows]): Series => ({
        name: `response (${[plugin, key].filter(Boolean).join(', ')})`,
        ...{ wording: key || plugin, field: response, aliases: [...ANSWERS, key] },
        rows: /button/i.test(plugin) ? withoutContinueScreens(rows, frame, response) : rows,
        ...{ arePositions: /button|survey-likert/i.test(plugin), isSlider: /slider/i.test(plugin) },
      })),
    );
    // A question named rating_blafe is about blafe, and one named Q0 has no name.
    const cuts = findItems(question.values.map((key) => (isOneWord(key) ? key : '')));
    const named = mapValues(question, (key) =>
      /^(P\d+_)?Q\d+$/.test(key) ? '' : cuts[question.values.indexOf(key)]?.item || key,
    );
    const place =
      trials && derived('(the screens)', frame.length, (row) => `screen ${cell(index, row)} ${cell(question, row)}`);
    const own = trials && place ? [named, place] : [];
    const fields = [response, ...frame.fields.filter(({ name }) => !/^response$/i.test(name)), ...own];
    return {
      ...{ frame: { ...frame, fields }, series, submission, areSubmissionsInferred: true, trials, place },
      itemFallbacks: own.slice(0, 1),
      isOwn: (field) => OWN.test(field.name) || own.includes(field),
    };
  },
};
