import { range } from 'd3-array';
import { capitalized, listed, shortened } from '../../../../shared/format';
import { HEARD } from '../../../../shared/project/heard';
import { PAIR, TIME } from '../../../../shared/project/response';
import type { Reason } from '../../../../shared/project/responses';
import type { ColumnOption, Preview } from '../../../../shared/ratings/views';
import type { Table } from '../../../../shared/table';
import { filledIn, keptField, responseFields } from '../../../engine/experiment/responses/given-table';
import { infoOf, taskOf } from '../../../engine/experiment/tasks';
import type { Applied } from './apply';
import type { Batch } from './batches';
import { cell, type Field, type DataFrame, namesOf } from './fields';
import type { Attempt } from './import';
import { codesInUse } from './join';
import { codeOf } from './platform';
import { isPersonal } from './privacy';
import { optionsOf } from './propose';
import { groupOptions } from './propose/group';

const ROWS_SHOWN = 40;
const COLUMNS_SHOWN = 80;
const LEFT_OUT_ROWS_SHOWN = 1000;
const VALUES_SHOWN = 40;

function rawView(
  frame: DataFrame,
  { table, participant, item, group, scales = [] }: Attempt['proposal'],
  heard?: Field,
): Preview['raw'] {
  const { item: sides, ratings, pair, accuracy, lexicality, time } = table.task?.taken ?? {};
  const answer = ratings?.map((name) => table.series?.find((one) => one.name === name)?.field.name ?? name);
  const named = {
    rating: scales.flat().flatMap(({ field, aliases = [] }) => [field.name, ...aliases]),
    item: [...(item?.columns ?? []).flatMap(({ name, aliases = [] }) => [name, ...aliases]), sides ?? []].flat(),
    participant: namesOf(participant?.columns ?? []),
    ...{ answer, pair, accuracy, lexicality, time, group: group?.name, typed: heard?.name },
  };
  const parts = new Map(
    Object.entries(named).flatMap(([part, names = []]) => [names].flat().map((one) => [one, part])),
  );
  const [mapped, others] = [true, false].map((is) =>
    frame.fields.filter(({ name }) => parts.has(name) === is).slice(0, COLUMNS_SHOWN),
  );
  const shown = new Set([...mapped, ...others]);
  const fields = frame.fields.filter((field) => shown.has(field));
  return {
    columns: fields.map(({ name, label }) => ({ name, label, part: parts.get(name) })),
    rows: range(Math.min(frame.length, ROWS_SHOWN)).map((row) => ({
      number: frame.rowNumbers[row],
      cells: fields.map((field) => shortened(cell(field, row), 40)),
    })),
  };
}

function resultTable(wave: Applied['wave'], putBack: number[]): Table {
  const { trials, task = 'rating' } = wave;
  const shown = range(Math.min(trials.rating.length, 100 * ROWS_SHOWN))
    .filter((trial) => putBack.includes(trials.aside[trial]))
    .slice(0, 5 * ROWS_SHOWN);
  const format = trials.rating.every(Number.isInteger) ? ('integer' as const) : ('number' as const);
  const { holds, noun } = taskOf({ task });
  const fields = [...responseFields(wave, holds, trials.rating), ...(wave.group ? [keptField(wave, wave.group)] : [])]
    .concat(task === 'heard' ? keptField(wave, HEARD) : [])
    .filter(({ key }) => key !== PAIR && (key !== 'participant' || wave.level === 'trials'))
    .map((field) => ({
      ...{ ...field, label: field.key === TIME ? 'Time (ms)' : capitalized(field.key), help: undefined },
      ...(field.format === 'number' && { format, digits: 2 }),
    }));
  return filledIn({ id: 'imported-ratings', title: `The ${noun}s`, fields, rows: shown });
}

function scaleView({ scales: [{ scale, counts, read, shift }] }: Applied): Preview['scale'] {
  const all = [...counts].map(([text, count]) => {
    const rating = read(text);
    return { text, count, rating: typeof rating === 'number' ? rating : null };
  });
  const shown = all.filter(({ rating }) => all.length <= VALUES_SHOWN || rating === null).slice(0, VALUES_SHOWN);
  const values = shown.sort((a, b) => (a.rating ?? Infinity) - (b.rating ?? Infinity) || 0);
  return { ...scale, distinct: all.length, values, shift };
}

export function previewOf(batch: Batch, { task, proposal, applied, outcome, question }: Attempt): Preview {
  const { table, participant, item, group, candidates = [], scales = [], grounds = {} } = proposal;
  const option = ({ name, label = '' }: Field): ColumnOption => ({
    name,
    label: shortened(name.includes(label) ? name : `${name}: ${label}`),
  });
  const { offered = [], ofItems = [], ofTrials = [], transcription } = applied?.kept ?? {};
  const chosen = namesOf(scales.flat());
  const isOffered = ({ name }: Field): boolean =>
    name !== table.task?.answers.name && !(table.task?.sides && name === table.item?.name);
  const mayGroup = ({ name, values }: Field): boolean =>
    name === group?.name || (values.length > 1 && values.length <= VALUES_SHOWN);
  const counts = new Map([...candidates, ...scales.flat()].map(({ name, answered }) => [name, answered.length]));
  const putBack = outcome?.responses.settings.putBack ?? [];
  return {
    ...{
      question,
      putBack,
      layout: batch.isTyped ? table.layout : undefined,
      raw: rawView(batch.frame, proposal, applied?.kept.heard),
    },
    ...{
      columns: table.frame.fields.filter(isOffered).map(option),
      options: optionsOf(table).filter(isOffered).map(option),
    },
    ...{
      task: infoOf(taskOf({ task: applied?.wave.task ?? task })),
      taken: table.task?.taken ?? {},
      labels: table.task?.labels ?? [],
    },
    answers: namesOf(table.series ?? []),
    ...{ group: group?.name ?? '', groupOptions: groupOptions(table).filter(mayGroup).map(option) },
    ...{ participant: namesOf(participant?.columns ?? []), item: namesOf(item?.columns ?? []) },
    evidence: Object.fromEntries(Object.entries(grounds).map(([part, { evidence }]) => [part, listed(evidence)])),
    ratings: [...counts].map(([name, count]) => ({ name, count, chosen: chosen.includes(name) })),
    transcription: transcription?.name ?? '',
    heard: applied?.kept.heard?.name ?? '',
    others: offered.map((field) => ({
      ...{
        ...option(field),
        kept: namesOf([...ofItems, ...ofTrials]).includes(field.name),
        isPersonal: isPersonal(field),
      },
      values: field.values.length <= VALUES_SHOWN ? field.values.slice(1) : undefined,
    })),
    scale: applied && !table.task ? scaleView(applied) : undefined,
    result: applied && resultTable((outcome ?? applied).wave, [0, ...putBack.map(codeOf)]),
    ...{
      account: outcome?.account,
      questions: outcome?.questions ?? [],
      coded: outcome ? codesInUse(outcome.codes, outcome.responses) : 0,
    },
    notices: outcome?.notices ?? applied?.notices ?? [],
  };
}

/** The rows that were left out for one reason, as the export has them. They are shown, and not stored. */
export function leftOutRows({ proposal, outcome }: Attempt, reason: Reason): Table {
  const { table, participant, item, scales = [] } = proposal;
  const { source, fields, rowNumbers } = table.frame;
  const rows = range(outcome?.outcomes.length ?? 0).filter((row) => outcome?.outcomes[row] === codeOf(reason));
  const shown = rows.slice(0, LEFT_OUT_ROWS_SHOWN);
  const varies = ({ values, codes }: Field): boolean => values.length > 2 && shown.some((row) => codes[row] > 0);
  const mapped = [participant?.names ?? [], item?.columns ?? [], scales.flat().map(({ field }) => field)].flat();
  const others = table.layout === 'participants' ? [] : fields.filter(varies).slice(-12);
  const columns = new Map([...[source].filter(varies), ...others, ...mapped].map((field) => [field.name, field]));
  const ordered = [...columns.values()].sort((a, b) => Number(mapped.includes(b)) - Number(mapped.includes(a)));
  return {
    id: 'left-out',
    title: 'Rows left out',
    columns: [{ key: '#', label: 'Row', format: 'integer' }, ...ordered.map(({ name }) => ({ key: name }))],
    rows: shown.map((row) => [rowNumbers[row], ...ordered.map((field) => shortened(cell(field, row)))]),
    note: rows.length > shown.length ? `The first ${LEFT_OUT_ROWS_SHOWN} are shown.` : undefined,
  };
}
