import { greatest, groups, rollups, sum } from 'd3-array';
import type { MarkOf, Plot } from '../../../../shared/figures/plot';
import { counted, formatCount, formatPercent, listed, someNames } from '../../../../shared/format';
import { type Verdict, verdictLabels } from '../../../../shared/project/heard';
import type { ResponsesSection } from '../../../../shared/project/responses';
import type { HeardView } from '../../../../shared/ratings/views';
import { type Field, type Table, tableOf } from '../../../../shared/table';
import { screened } from '../responses/exclusions';
import { itemIdentities } from '../responses/observations';
import { type Heard, heardByTrial, isJudged, isMisheard, typedTexts, withMisheardToggled } from './verdicts';

/** More bars than this fit on no page with their names, so the plot shows the items that were misheard most. */
const MAX_BARS = 60;

const kinds: { verdict: Verdict; key: string; color: number }[] = [
  { verdict: 'right', key: 'accuracy', color: 0 },
  { verdict: 'addedVowel', key: 'vowel_added', color: 1 },
  { verdict: 'addedConsonant', key: 'consonant_added', color: 6 },
  { verdict: 'lost', key: 'segment_lost', color: 2 },
  { verdict: 'changedConsonant', key: 'consonant_changed', color: 3 },
  { verdict: 'changedVowel', key: 'vowel_changed', color: 4 },
  { verdict: 'other', key: 'other', color: 7 },
];

interface Response extends Heard {
  label: string;
  /** The item's transcription, if it has one. */
  played: string;
  trials: number;
}

/** The different responses among the trials that the other exclusions leave, by item and the commonest first. */
function responsesIn(responses: ResponsesSection): Response[] {
  const { row, item } = screened(
    responses.settings.exclusions.misheard ? withMisheardToggled(responses) : responses,
  ).kept;
  const [heard, { labels }] = [heardByTrial(responses), itemIdentities(responses.items)];
  const { transcription } = responses.items;
  return groups(row.keys(), (trial) => heard[row[trial]])
    .flatMap(([response, { 0: first, length }]) =>
      response ? { ...response, label: labels[item[first]], played: transcription[item[first]], trials: length } : [],
    )
    .sort((a, b) => a.label.localeCompare(b.label) || b.trials - a.trials);
}

const trialsIn = (some: Response[]): number => sum(some, ({ trials }) => trials);
const shareOf = (some: Response[], kind: Verdict): number =>
  trialsIn(some.filter(({ verdict }) => verdict === kind)) / trialsIn(some);

type Item = [label: string, judged: Response[]];

function itemsTable(items: Item[]): Table {
  const commonest = (all: Response[]): string =>
    greatest(
      rollups(
        all.filter((one) => isMisheard(one) && one.ipa),
        trialsIn,
        ({ ipa }) => ipa,
      ),
      ([, trials]) => trials,
    )?.[0] ?? '';
  const note = 'A misheard trial is classed by its first difference from the item.';
  return tableOf({ id: 'heard-by-item', title: 'What was heard, by item', note }, items, [
    { key: 'item', label: 'Item', help: 'The word that was played.', of: ([label]) => label },
    {
      key: 'trials',
      label: 'Trials',
      format: 'integer',
      help: 'Those with a verdict.',
      of: ([, all]) => trialsIn(all),
    },
    ...kinds.map(({ verdict, key }): Field<Item> => {
      const label = verdictLabels[verdict];
      const help = `The share of its trials classed as “${label.toLowerCase()}”.`;
      return { key, label, help, format: 'percent', digits: 0, of: ([, all]) => shareOf(all, verdict) };
    }),
    {
      key: 'commonest_error',
      label: 'Commonest error',
      format: 'ipa',
      help: 'The commonest reading of its misheard responses.',
      of: ([, all]) => commonest(all),
    },
  ]);
}

function responsesTable(all: Response[]): Table {
  const ruling = ({ overruled }: Response): string =>
    overruled ? `${overruled.reason} (Blafe: ${verdictLabels[overruled.verdict].toLowerCase()})` : '';
  return tableOf({ id: 'heard-responses', title: 'Typed responses' }, all, [
    { key: 'item', label: 'Item', help: 'The word that was played.', of: ({ label }) => label },
    { key: 'played', label: 'Played', format: 'ipa', help: 'Its transcription.', of: ({ played }) => played },
    { key: 'typed', label: 'Typed', help: 'What was typed, in lowercase.', of: ({ typed }) => typed },
    { key: 'trials', label: 'Trials', format: 'integer', help: 'How often it was typed.', of: ({ trials }) => trials },
    { key: 'read_as', label: 'Read as', format: 'ipa', help: 'Its reading nearest to the item.', of: ({ ipa }) => ipa },
    { key: 'differences', label: 'Differences', help: 'From the item to that reading.', of: (one) => one.differences },
    { key: 'verdict', label: 'Verdict', help: 'The verdict that counts.', of: ({ verdict }) => verdictLabels[verdict] },
    { key: 'overruled', label: 'Overruled', help: 'The researcher’s reason, and Blafe’s own verdict.', of: ruling },
  ]);
}

function plotOf(items: Item[]): Plot {
  const shown = items.slice(0, MAX_BARS);
  let low = shown.map(() => 0);
  const bars = kinds.flatMap(({ verdict, color }): MarkOf<'bars'>[] => {
    const shares = shown.map(([, all]) => shareOf(all, verdict));
    const bar = { at: [...shown.keys()], low, high: low.map((start, item) => start + shares[item]) };
    low = bar.high;
    return shares.some(Boolean) ? [{ kind: 'bars', axis: 'x', ...bar, color, legend: verdictLabels[verdict] }] : [];
  });
  return {
    id: 'heard',
    title: shown.length < items.length ? `The ${MAX_BARS} items that were misheard most` : 'What was heard',
    x: { label: 'Share of trials', format: 'percent', domain: [0, 1] },
    y: { label: 'Item', categories: shown.map(([label]) => label) },
    marks: bars,
  };
}

function summaryOf(all: Response[], items: Item[], { items: described, settings }: ResponsesSection): string[] {
  const [judged, wrong] = [all.filter(isJudged), all.filter(isMisheard)];
  const errors = kinds
    .map(({ verdict }) => ({ label: verdictLabels[verdict].toLowerCase(), share: shareOf(wrong, verdict) }))
    .filter(({ share }) => share >= 0.005)
    .sort((a, b) => b.share - a.share)
    .map(({ label, share }) => `${label} (${formatPercent(share, 0)})`);
  const never = items.filter(([, own]) => own.every(isMisheard)).map(([label]) => label);
  const unjudged = all.filter((one) => one.verdict === 'unjudged');
  const untranscribed = new Set(described.name.filter((_, index) => !described.transcription[index]));
  const guessed = new Set(judged.map(({ item }) => item).filter((item) => untranscribed.has(item)));
  const reasons = [...new Set(unjudged.map(({ differences }) => differences))].filter(Boolean);
  return [
    judged.length > 0 &&
      `Listeners heard the word rightly on ${formatCount(trialsIn(judged) - trialsIn(wrong))} of ${counted(trialsIn(judged), 'trial')} (${formatPercent(shareOf(judged, 'right'))}).`,
    wrong.length > 0 && `By their first difference from the item, the errors were: ${listed(errors)}.`,
    never.length > 0 &&
      `${counted(never.length, 'item was', 'items were')} never heard rightly${settings.exclusions.misheard ? ', and so not analyzed' : ''}: ${someNames(never)}.`,
    guessed.size > 0 &&
      `${counted(guessed.size, 'item has', 'items have')} no transcription, so the verdicts rest on a pronunciation guessed from the spelling.`,
    unjudged.length > 0 &&
      `${counted(trialsIn(unjudged), 'trial')} could not be judged${reasons.length > 0 ? ` (${reasons.join('; ')})` : ''}, and none of them counts as misheard.`,
  ].filter((sentence) => sentence !== false);
}

/** Null unless participants typed what they heard. */
export function heardView(responses: ResponsesSection): HeardView | null {
  if (!typedTexts(responses)) return null;
  const all = responsesIn(responses);
  const items = groups(all.filter(isJudged), ({ label }) => label).sort(
    ([, a], [, b]) => shareOf(a, 'right') - shareOf(b, 'right'),
  );
  return {
    summary: summaryOf(all, items, responses),
    misheard: trialsIn(all.filter(isMisheard)),
    items: itemsTable(items),
    plots: items.length > 0 ? [plotOf(items)] : [],
    responses: responsesTable(all),
    verdicts: all.map(({ item, typed, verdict, overruled }) => ({ item, typed, verdict, isOverruled: !!overruled })),
  };
}
