import { median } from 'd3-array';
import { roundToDigits } from '../../../../shared/numbers';
import { recordedChecks, ruleOfCheck } from '../../../../shared/participant';
import type { Exclusions, ResponsesSection } from '../../../../shared/project/responses';
import type { ScreeningView } from '../../../../shared/ratings/views';
import { spacedSample } from '../../collections';
import { isNumericColumn, levelsOf } from '../by-item/columns';
import { caughtByValue, isPerParticipant } from './column-rules';
import { correctionsTable } from './corrections';
import { applyRules, screened } from './exclusions';
import { itemIdentities } from './observations';
import { participantsTable } from './overview';
import { describeValueRule, screeningSentences } from './screening-sentences';

/** The proposed time limits are a fifth of the median and five times it, which works in any unit. */
const LIMIT_RATIO = 5;
const USUAL_SD = 2.5;

function timeColumns(responses: ResponsesSection, namesTime: (name: string) => boolean): ScreeningView['timeColumns'] {
  const found = responses.trials.columns.flatMap(({ name, values }) => {
    const usual = median(spacedSample(values, 50_000), (value) => (typeof value === 'number' ? value : undefined));
    if (usual === undefined) return [];
    const [below, above] = [usual / LIMIT_RATIO, usual * LIMIT_RATIO].map((limit) => roundToDigits(limit, 1));
    const { given } = screened(responses);
    return { name, isTime: namesTime(name), below, above, isPerParticipant: isPerParticipant(given, values) };
  });
  return found.sort((a, b) => Number(b.isTime) - Number(a.isTime));
}

/** `offered` holds the settings of the rules that are off, so that each can show what it would catch. */
export function screeningView(
  responses: ResponsesSection,
  offered: Exclusions,
  namesTime: (name: string) => boolean,
): ScreeningView {
  const { trials, items, settings } = responses;
  const { given, kept } = screened(responses);
  const times = timeColumns(responses, namesTime);
  const ofTime = times.slice(0, 1).map(({ name: column, below, above }) => ({
    tooFast: { column, below },
    tooSlow: { column, above },
    unusualTime: { column, sd: USUAL_SD },
  }));
  const rules = { ...ofTime[0], ...offered, ...settings.exclusions };
  const { labels, first } = itemIdentities(items);
  return {
    rules,
    counts: [...applyRules(responses, rules)].map(([rule, { participants, trials }]) => ({
      rule,
      participants: participants.map((who) => responses.participants[who]),
      ratings: trials.length,
    })),
    participants: participantsTable(responses),
    items: labels.flatMap((label, item) => (first[item] === item ? [{ name: items.name[item], label }] : [])),
    timeColumns: times,
    columns: [...trials.columns, ...items.columns].map((column) => ({
      name: column.name,
      values: levelsOf(column),
      isNumeric: isNumericColumn(column),
      isPerParticipant: trials.columns.includes(column) && isPerParticipant(given, column.values),
    })),
    byValue: (settings.exclusions.byValue ?? []).map((rule) => describeValueRule(responses, rule)),
    corrections: correctionsTable(responses).rows.map(
      ([who, item, from, to]) => `${who ? `${who}, ` : ''}${item}: ${from} → ${to}`,
    ),
    checks: recordedChecks
      .filter(({ column }) => trials.columns.some(({ name }) => name === column))
      .map(({ column, failure }) => {
        const rule = ruleOfCheck(column);
        const failed = caughtByValue(responses, given, rule).participants;
        return { failure, rule, participants: failed.map((who) => responses.participants[who]) };
      }),
    summary: screeningSentences(responses),
    hasAnchors: ['low', 'high'].every((end) => items.anchor.some((anchor) => anchor === end)),
    given: given.row.length,
    kept: kept.row.length,
  };
}
