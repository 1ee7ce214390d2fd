<script lang="ts">
  import { capitalized, counted, formatCount, someNames } from '../../shared/format';
  import type { Exclusions } from '../../shared/project/responses';
  import { ruleLabels, usualExclusions } from '../../shared/ratings/labels';
  import type { Overview } from '../../shared/ratings/views';
  import Card from '../common/Card.svelte';
  import DataTable from '../common/DataTable.svelte';
  import Loaded from '../common/Loaded.svelte';
  import Notice from '../common/Notice.svelte';
  import NumberInput from '../common/NumberInput.svelte';
  import { query } from '../common/query.svelte';
  import { remembered } from '../common/remembered.svelte';
  import { toggled } from '../common/toggled';
  import ByHand from './ByHand.svelte';
  import ByValue from './ByValue.svelte';
  import Checks from './Checks.svelte';
  import Corrections from './Corrections.svelte';
  import { changeSettings } from './settings';

  type Rule = Exclude<keyof Exclusions, 'byHand' | 'byValue' | 'misheard'>;

  let { overview }: { overview: Overview } = $props();

  /** The settings of the rules that are off. Each shows what it would exclude. */
  const offered = remembered('ratings.offered', usualExclusions);
  const view = query('ratings.screening', () => ({ offered: $state.snapshot(offered.current) }));

  const active = $derived(overview.settings.exclusions);
  const rules = $derived({ ...view.value?.rules, ...$state.snapshot(offered.current), ...active });
  const { noun, holds } = $derived(overview.task);

  const timeRules = ['tooFast', 'tooSlow', 'unusualTime'] as const;
  const timesTrials = (rule: Rule): boolean =>
    timeRules.some(
      (one) =>
        one === rule &&
        view.value?.timeColumns.some(({ name, isPerParticipant }) => name === rules[one]?.column && !isPerParticipant),
    );

  function save(label: string, change: Partial<Exclusions>): void {
    const exclusions = Object.fromEntries(Object.entries({ ...active, ...change }).filter(([, setting]) => setting));
    void changeSettings(overview, label, { exclusions: exclusions as Exclusions });
  }

  function adjust<Name extends Rule>(rule: Name, change: Partial<Exclusions[Name]>): void {
    const setting = { ...rules[rule], ...change };
    offered.current = { ...offered.current, [rule]: setting };
    if (active[rule]) save('Change an exclusion rule', { [rule]: setting });
  }
</script>

{#snippet number(label: string, value: number, [min, max]: number[], onchange: (value: number) => void)}
  <NumberInput {min} {max} aria-label={label} {value} {onchange} />
{/snippet}

{#snippet percent(label: string, share: number | undefined, min: number, onchange: (share: number) => void)}
  {@render number(label, Math.round(100 * (share ?? 0)), [min, 100], (value) => onchange(value / 100))} %
{/snippet}

{#snippet toggle(label: string, checked: boolean, changeTo: (isOn: boolean) => Partial<Exclusions>, disabled = false)}
  <th scope="row">
    <label class="check">
      <input
        type="checkbox"
        {checked}
        {disabled}
        onchange={({ currentTarget: { checked } }) => save(`Turn a rule ${checked ? 'on' : 'off'}`, changeTo(checked))}
      />
      {label}
    </label>
  </th>
{/snippet}

{#snippet effect(isOn: boolean, amount: string, names: string[])}
  <td class={['count', { muted: !isOn }]} title={someNames(names, 20)}>
    {isOn ? 'excludes' : 'would exclude'}
    {amount}
    {#if names.length > 0}<span class="names small">{someNames(names, 2)}</span>{/if}
  </td>
{/snippet}

{#snippet name(rule: Rule)}
  {@render toggle(
    ruleLabels[rule],
    !!active[rule],
    (isOn) => ({ [rule]: isOn ? rules[rule] : undefined }),
    !rules[rule],
  )}
{/snippet}

{#snippet count(rule: Rule)}
  {const caught = $derived(view.value?.counts.find((entry) => entry.rule === rule))}
  {#if caught}
    {const { ratings, participants } = $derived(caught)}
    {@render effect(
      !!active[rule],
      timesTrials(rule) ? counted(ratings, noun) : counted(participants.length, 'participant'),
      participants,
    )}
  {:else}<td></td>{/if}
{/snippet}

<Loaded from={view}>
  {#snippet children({
    participants,
    items,
    timeColumns,
    columns,
    byValue,
    corrections,
    checks,
    hasAnchors,
    given,
    kept,
  })}
    {const codes = $derived(participants.rows.map(([code]) => String(code)))}
    {#if overview.level === 'means'}
      <Notice>Item means have no participants, so only items can be excluded.</Notice>
    {:else}
      <Card
        title="Rules"
        help="{formatCount(kept)} of {counted(
          given,
          noun,
        )} remain. The raw data never change, so every rule can be turned off again."
        topic="ratings#exclusions"
      >
        <table aria-label="Exclusion rules">
          <tbody>
            {#each checks as { failure, rule, participants: failed } (failure)}
              {const isOn = $derived(
                active.byValue?.some((other) => JSON.stringify(other) === JSON.stringify(rule)) ?? false,
              )}
              <tr>
                {@render toggle(capitalized(failure), isOn, (checked) => ({
                  byValue: toggled(active.byValue ?? [], rule, checked),
                }))}
                <td class="muted">As the ready-made experiment recorded it</td>
                {@render effect(isOn, counted(failed.length, 'participant'), failed)}
              </tr>
            {/each}
            {#each timeColumns.length > 0 ? timeRules : timeRules.slice(0, 1) as rule (rule)}
              {const setting = $derived(rules[rule])}
              <tr>
                {@render name(rule)}
                <td>
                  {#if setting}
                    {timesTrials(rule) ? `${capitalized(noun)}s` : 'Participants'} with
                    <select
                      aria-label="Time column: {ruleLabels[rule]}"
                      value={setting.column}
                      onchange={({ currentTarget: { value: column, selectedIndex } }) => {
                        const { below, above } = timeColumns[selectedIndex];
                        adjust(rule, { column, ...{ tooFast: { below }, tooSlow: { above }, unusualTime: {} }[rule] });
                      }}
                    >
                      {#each timeColumns as column (column.name)}<option>{column.name}</option>{/each}
                    </select>
                    {#if 'below' in setting}
                      below {@render number('Shortest time', setting.below, [0], (below) =>
                        adjust('tooFast', { below }),
                      )}
                    {:else if 'above' in setting}
                      above {@render number('Longest time', setting.above, [0], (above) =>
                        adjust('tooSlow', { above }),
                      )}
                    {:else}
                      over {@render number('Standard deviations', setting.sd, [0.5], (sd) =>
                        adjust('unusualTime', { sd }),
                      )}
                      SD from {timesTrials(rule) ? 'the participant’s' : 'the'} mean
                    {/if}
                  {:else}
                    <span class="muted">No response times were kept.</span>
                  {/if}
                </td>
                {@render count(rule)}
              </tr>
            {/each}
            {#if holds === 'decision'}
              <tr>
                {@render name('lowAccuracy')}
                <td>
                  Under {@render percent('Percent correct', rules.lowAccuracy?.below, 0, (below) =>
                    adjust('lowAccuracy', { below }),
                  )} of the answers correct
                </td>
                {@render count('lowAccuracy')}
              </tr>
            {:else}
              <tr>
                {@render name('sameAnswer')}
                <td>
                  {holds === 'choice' ? 'One side' : 'One answer'} on {@render percent(
                    'Percent the same',
                    rules.sameAnswer?.share,
                    1,
                    (share) => adjust('sameAnswer', { share }),
                  )} of the trials or more
                </td>
                {@render count('sameAnswer')}
              </tr>
              <tr>
                {@render name('failedChecks')}
                <td>
                  {#if rules.failedChecks}
                    <Checks
                      rule={rules.failedChecks}
                      {items}
                      {hasAnchors}
                      scale={overview.scales[overview.settings.scale]}
                      onchange={(change) => adjust('failedChecks', change)}
                    />
                  {/if}
                </td>
                {@render count('failedChecks')}
              </tr>
            {/if}
            <tr>
              {@render name('tooManyMissing')}
              <td>
                More than {@render percent('Percent missing', rules.tooManyMissing?.share, 0, (share) =>
                  adjust('tooManyMissing', { share }),
                )} fewer {noun}s than the median participant
              </td>
              {@render count('tooManyMissing')}
            </tr>
            {#if holds !== 'decision'}
              <tr>
                {@render name('lowAgreement')}
                <td>
                  r with the others’ item means below {@render number(
                    'Lowest r',
                    rules.lowAgreement?.below ?? 0,
                    [-1, 1],
                    (below) => adjust('lowAgreement', { below }),
                  )}
                </td>
                {@render count('lowAgreement')}
              </tr>
            {/if}
          </tbody>
        </table>
      </Card>
    {/if}
    <ByValue
      rules={active.byValue ?? []}
      described={byValue}
      {columns}
      onchange={(byValue) => save('Exclude by a column', { byValue })}
    />
    <ByHand
      entries={active.byHand}
      participants={overview.level === 'means' ? [] : codes}
      {items}
      onchange={(byHand) => save('Exclude by hand', { byHand })}
    />
    <Corrections {overview} {holds} participants={codes} described={corrections} />
    {#if overview.level === 'trials'}<Card title="Participants">
        <DataTable table={participants} maxHeight={320} />
      </Card>{/if}
  {/snippet}
</Loaded>

<style>
  .names {
    display: block;
    max-width: 220px;
    margin-left: auto;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  th {
    color: inherit;
    font-size: inherit;
    font-weight: 550;
    white-space: nowrap;
  }
  .count {
    text-align: right;
    white-space: nowrap;
  }
</style>
