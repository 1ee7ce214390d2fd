import { group, groups, max } from 'd3-array';
import { tableWith } from '../../table';
import { asksForCode, keyOf, mayNameParticipant, namesParticipant, namesRating, namesTime } from '../../vocabulary';
import {
  allRows,
  byValue,
  cell,
  combinations,
  derived,
  type Field,
  fieldFrom,
  fieldNamed,
  fieldsNamed,
  filledDown,
  type DataFrame,
} from '../fields';
import { joined, lastOfEach, splitBy, stretches, valuesIn, without } from '../fields';
import { hasAll, type Platform, type Series } from '../platform';
import { PATTERN } from '../thresholds';
import { FORM, isIbexResults, PENN, readIbexResults } from './ibex-results';

const OWN =
  /^(results\w+|md5hash\w*|controllername|(item|element|innerelement)number|ordernumberofitem|label|(latinsquare)?group|pennelement\w+|parameter|value|eventtime|comments|field(name|value)|answer|question|whether\w+|correct|timetaken\w+)$/;
const ANSWERS =
  /^(scale choice|selector selection|key pressedkey|textinput final|dropdown selected|controller-(question|acceptability).*)$/i;

/** PCIbex logs each event. An element can log every click of a trial, and the last one counts. */
function elementSeries(frame: DataFrame, trials: Uint32Array): Series[] {
  const [type, name, parameter, value] = fieldsNamed(frame, ...PENN);
  if (!type || !value) return [];
  const isAnswer = byValue(joined(frame.length, [type, parameter]), (event) => ANSWERS.test(event));
  const element = joined(frame.length, [type, name]);
  // Buttons log only that they were clicked, so a script that makes a scale of them keeps the rating in a variable.
  const hasScales = type.values.some((text) => /^scale$/i.test(text));
  const isRatingVariable = byValue(element, (text) => !hasScales && /^Var /i.test(text) && namesRating(text));
  const answers = allRows(frame).filter((row) => isAnswer(row) || isRatingVariable(row));
  return splitBy(type, answers).flatMap(([kind, ofKind]) => {
    // newScale("blafe"), newScale("stin") and so on are one question, if each is the only scale of a single item.
    const crowded = new Set(
      ofKind.flatMap((row, at) =>
        trials[row] === trials[ofKind[at - 1]] && cell(name, row) !== cell(name, ofKind[at - 1]) ? [trials[row]] : [],
      ),
    );
    const lone = splitBy(element, ofKind).filter(
      ([, rows]) => valuesIn(frame.fields[3], rows).length === 1 && !crowded.has(trials[rows[0]]),
    );
    const perItem = new Set(lone.length >= PATTERN ? lone.map(([text]) => text) : []);
    return groups(ofKind, (row) => (perItem.has(cell(element, row)) ? '' : cell(name, row))).map(([wording, rows]) => ({
      name: `${value.name} (${`${kind} ${wording}`.trim()})`,
      ...{ wording, field: value, rows: lastOfEach(rows, trials), aliases: [wording] },
    }));
  });
}

/** The answers of classic controllers, and the fields of a form that come back trial after trial. */
function classicSeries(frame: DataFrame, submission: Field): Series[] {
  const [controller, answer, name, value] = fieldsNamed(frame, 'Controller name', 'Answer', ...FORM);
  const seriesOf = (field?: Field, by?: Field): Series[] =>
    field && by
      ? splitBy(
          by,
          allRows(frame).filter((row) => field.codes[row] > 0),
        ).map(([wording, rows]) => ({ name: `${field.name} (${wording})`, wording, field, rows, aliases: [wording] }))
      : [];
  const isScale = ({ wording, rows }: Series): boolean =>
    !wording.startsWith('_') && rows.length > 2 * combinations(rows, submission);
  return [...seriesOf(answer, controller), ...seriesOf(value, name).filter(isScale)];
}

/** A code typed into a form, on the form's own line. */
function typedCodes(frame: DataFrame): Field[] {
  const [name, value] = fieldsNamed(frame, ...FORM);
  return (name?.values ?? [])
    .filter(
      (key) =>
        [namesParticipant, mayNameParticipant, asksForCode].some((names) => names(key)) && !fieldNamed(frame, key),
    )
    .map((key) => fieldFrom(key, frame.length, (row) => (cell(name, row) === key ? cell(value, row) : '')));
}

/** A time that the script kept in a variable or, failing that, the time since the trial last showed or played something. */
function timesOf(frame: DataFrame, trials: Uint32Array): Field {
  const [type, name, parameter, value, moment] = fieldsNamed(frame, ...PENN);
  const rowsOf = group(allRows(frame), (row) => trials[row]);
  const isTime = byValue(joined(frame.length, [type, name]), (text) => /^Var /.test(text) && namesTime(text));
  const isOnset = byValue(parameter, (text) => /^(start|print|play)$/i.test(text));
  const at = byValue(moment, Number);
  if (allRows(frame).some(isTime))
    return derived(
      '(the variable that the script logged)',
      frame.length,
      (row) => cell(value, rowsOf.get(trials[row])?.findLast(isTime) ?? -1) ?? '',
    );
  return derived('(counted from the last start, print or play that was logged)', frame.length, (row) => {
    const onset = max(rowsOf.get(trials[row]) ?? [], (other) =>
      isOnset(other) && at(other) < at(row) ? at(other) : undefined,
    );
    return onset ? String(at(row) - onset) : '';
  });
}

export const ibex: Platform = {
  name: 'PCIbex or Ibex',
  open: ({ name }, text) => (isIbexResults(text()) ? readIbexResults(text(), name) : undefined),
  recognize: (sheet) => tableWith(sheet, hasAll('controllername', /^md5hash/)),
  read(exported) {
    const { length, fields } = exported;
    const isOwn = ({ name }: Field): boolean => OWN.test(keyOf(name));
    // The MD5 hash is that of a computer, which people can share, so the time of reception goes with it.
    const submission = { ...joined(length, fields.slice(0, 2)), name: '(each submission)' };
    const trials = stretches(length, [exported.source, submission, fields[3]]);
    // Classic Ibex writes what was shown on one line, and the answer on the next.
    const shown = (field: Field): Field => ({ ...filledDown(field, trials), aliases: ['Sentence (or sentence MD5)'] });
    const logged = fields.map((field) =>
      /^sentence$/i.test(field.name) ? shown(field) : isOwn(field) ? field : without(field, 'undefined'),
    );
    const frame = { ...exported, fields: [...logged, ...typedCodes(exported)] };
    return {
      ...{ frame, submission, trials, isOwn, time: fieldNamed(frame, 'Time taken to answer') },
      series: [...elementSeries(frame, trials), ...classicSeries(frame, submission)],
      itemFallbacks: fieldsNamed(frame, 'Question', 'Label').filter((field) => field !== undefined),
      place: fields[3],
      timeFromEvents: () => timesOf(frame, trials),
    };
  },
};
