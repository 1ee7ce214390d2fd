import { tableWith } from '../../table';
import { keyOf } from '../../vocabulary';
import { movesOn } from '../answers';
import { allRows, byValue, cell, type Field, fieldNamed, fieldsNamed, joined, lastOfEach, type Rows } from '../fields';
import { splitBy, stretches, valuesIn } from '../fields';
import { hasAll, type Platform } from '../platform';

const OWN =
  /^(eventindex|(utc|local)(time\w+|date\w*)|experiment\w+|treenodekey|repeatkey|scheduleid|participant\w+|checkpoint|room\w+|task(name|version)|(current)?spreadsheet(name|row)?|trialnumber|screen\w*|zone\w+|reaction\w+|response\w*|attempt|(in)?correct|dishonest|[xy]coordinate|timedout|randomise\w+|display|key|page(id|counter)?|context|\w+time|proportion|tag|component\w+|object\w+|(randomiser|counterbalance|order|branch)\w{4})$/;
const TRIAL = ['Participant Private ID', 'Schedule ID', 'Trial Number', 'Spreadsheet Row', 'Display'];

export const gorilla: Platform = {
  name: 'Gorilla',
  recognize(sheet) {
    const endsAbruptly = sheet.endsAbruptly && !/^END OF FILE$/i.test(sheet.rows.at(-1)?.[0] ?? '');
    return tableWith({ ...sheet, endsAbruptly }, hasAll('participantprivateid', 'response'));
  },
  read(exported) {
    const fields = exported.fields.map((field) => ({
      ...field,
      label: /^(?:Spreadsheet|Store): ?(.+)/i.exec(field.name)?.[1],
    }));
    const frame = { ...exported, fields };
    const named = (...names: string[]): Field => joined(frame.length, fieldsNamed(frame, ...names));
    const [response, zoneType, responseType] = fieldsNamed(frame, 'Response', 'Zone Type', 'Response Type');
    const trial = fieldsNamed(frame, ...TRIAL);
    const trials = trial[2] && stretches(frame.length, trial);
    // An answer has a Zone Type such as “response_button_text” in Task Builder 1, and the Response Type “response” in
    // 2.
    const isFinalInZone = byValue(
      zoneType,
      (zone) => /^response_/i.test(zone) && !/initialValue|_changed?$/i.test(zone),
    );
    const isFinal = byValue(responseType, (type) => /^response$/i.test(type) || !(zoneType ?? responseType));
    // A questionnaire repeats the answer to “blafe” as “blafe-quantised”, the option's position.
    const key = fieldNamed(frame, 'Question Key', 'Key');
    const isAsked = byValue(key, (text) => !/^(BEGIN|END) QUESTIONNAIRE$|(^|-)quantised$/.test(text));
    const question = key && responseType && !trials ? fieldNamed(frame, 'Question') : undefined;
    const isMove = byValue(response, movesOn);
    const answers = allRows(frame).filter(
      (row) => (isFinalInZone(row) || isFinal(row)) && isAsked(row) && !isMove(row),
    );

    const wording = named('Screen Name', 'Screen', 'Zone Name', 'Object Name');
    const zone = question
      ? named('Object Name')
      : named('Screen Name', 'Screen', 'Zone Name', 'Zone Type', 'Object Name', 'Object Number');
    const screen = fieldNamed(frame, 'Screen Number', 'Screen Counter');
    // The zones button1 to button7 are one scale if each always gives the same answer.
    const byZone = ([kind, rows]: [string, Rows]): [string, Rows][] => {
      const zones = splitBy(zone, rows);
      const areButtons =
        response && zones.length > 1 && zones.every(([, some]) => valuesIn(response, some).length === 1);
      return areButtons ? [[kind, rows]] : zones;
    };
    // “Zone1” twice in a trial is a change of mind on one screen, but two questions on screens 2 and 3.
    const byScreen = ([name, rows]: [string, Rows]): [string, Rows][] =>
      screen &&
      trials &&
      rows.some((row, at) => trials[row] === trials[rows[at - 1]] && cell(screen, row) !== cell(screen, rows[at - 1]))
        ? splitBy(screen, rows).map(([number, part]) => [`screen ${number} ${name}`, part])
        : [[name, rows]];
    const kinds = splitBy(named('Screen Name', 'Screen', 'Zone Type', 'Component Name'), answers);
    const series = (response ? kinds : [])
      .flatMap(byZone)
      .flatMap(byScreen)
      .map(([name, rows]) => ({
        name: name ? `Response (${name})` : 'Response',
        wording: cell(wording, rows[0]).replace('Rating Scale', 'Scale'),
        // A zone that stays active logs every change of mind, and the last one counts.
        ...{ field: response as Field, rows: lastOfEach(rows, trials), isSlider: /slider/i.test(name) },
      }));

    const status = fieldNamed(frame, 'Participant Status');
    const someFinished = status?.values.some((value) => /^complete/i.test(value));
    const statusAt = byValue(status, (value) =>
      /^rejected/i.test(value) ? 'rejected' : someFinished && /^live$/i.test(value) ? 'unfinished' : undefined,
    );
    const timedOut = byValue(zoneType ?? responseType, (type) => /^(timelimit_|timedOut)/i.test(type));
    return {
      ...{
        frame,
        series,
        trials,
        participant: trial[0],
        submission: trial[0],
        time: fieldNamed(frame, 'Reaction Time'),
      },
      itemFallbacks: [question ?? [], key ?? []].flat(),
      isOwn: ({ name }) => OWN.test(keyOf(name)),
      reasonAt: (row) => statusAt(row) ?? (timedOut(row) ? 'missing' : undefined),
    };
  },
};
