import { median } from 'd3-array';
import { isMissing } from '../../numbers';
import { tableWith } from '../../table';
import { saysPractice, suggestsPractice } from '../../vocabulary';
import { saysYes } from '../answers';
import { allRows, byValue, cell, derived, type Field, fieldNamed, tally } from '../fields';
import { componentSeries, hasAll, type Platform } from '../platform';

const ANSWER = /\.(response|keys|rating|text|clicked_name)$/i;
const LOOP = /\.this(Rep)?N$/i;
const OWN = /\.\w+$|^(date|expName|expStart|psychopyVersion|frameRate|OS|session|notes|piloting|this(Rep|Trial)?N)$/i;
/** A run with less than this share of the usual number of rows was abandoned. */
const FINISHED_SHARE = 0.75;

export const psychoPy: Platform = {
  name: 'PsychoPy or Pavlovia',
  recognize: (sheet) => tableWith(sheet, hasAll(/.this(rep|trial)?n$|^psychopyversion$/)),
  read(frame) {
    const rows = allRows(frame);
    const counters = frame.fields.filter(({ name }) => LOOP.test(name));
    const loopsAt = counters.map((field) =>
      byValue(field, (text) => (isMissing(text) ? [] : field.name.replace(LOOP, ''))),
    );
    const loop = derived('', frame.length, (row) => [...new Set(loopsAt.flatMap((at) => at(row)))].join(', '));
    const answers = frame.fields.filter(({ name }) => ANSWER.test(name));
    // Recent versions write slider.response again as trials.slider.response.
    const isCopyOf = (copy: Field, field: Field): boolean =>
      copy.name.endsWith(`.${field.name}`) &&
      rows.every((row) => !copy.codes[row] || cell(copy, row) === cell(field, row));
    const originals = answers.filter((copy) => !answers.some((field) => isCopyOf(copy, field)));
    const lengths = tally(frame.source, rows);
    const least = FINISHED_SHARE * (median(lengths.values()) ?? 0);
    const isShort = byValue(frame.source, (file) => (lengths.get(file) ?? 0) < least);
    const isPractice = byValue(loop, (name) => saysPractice(name) || suggestsPractice(name));
    const isPilot = byValue(fieldNamed(frame, 'piloting'), saysYes);
    return {
      frame,
      series: componentSeries(frame, originals, loop),
      itemFallbacks: frame.fields.filter(({ name }) => /\.itemText$/i.test(name)),
      isOwn: ({ name }) => OWN.test(name),
      reasonAt: (row) =>
        isPilot(row) ? 'preview' : isPractice(row) ? 'practice' : isShort(row) ? 'unfinished' : undefined,
    };
  },
};
