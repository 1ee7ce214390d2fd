<script lang="ts">
  import { counted } from '../../shared/format';
  import type { HeardView, Overview } from '../../shared/ratings/views';
  import Card from '../common/Card.svelte';
  import DataTable from '../common/DataTable.svelte';
  import Field from '../common/Field.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { query } from '../common/query.svelte';
  import { remembered } from '../common/remembered.svelte';
  import Segmented from '../common/Segmented.svelte';
  import ExportTables from '../figures/ExportTables.svelte';
  import PlotView from '../figures/PlotView.svelte';
  import { changeSettings } from './settings';

  let { overview }: { overview: Overview } = $props();

  const heard = query('ratings.heard', () => ({}));
  const chosen = remembered('ratings.heardItem', '');
  const shows = remembered('ratings.heardShown', 'all');
  const reason = remembered('ratings.rulingReason', '');
  const { exclusions, rulings } = $derived(overview.settings);

  function drop(isOn: boolean): void {
    const { misheard: _, ...others } = exclusions;
    void changeSettings(overview, `${isOn ? 'Drop' : 'Keep'} the misheard trials`, {
      exclusions: isOn ? { ...others, misheard: true } : others,
    });
  }

  function overrule({ item, typed, isOverruled }: HeardView['verdicts'][number], isRight?: boolean): void {
    const others = rulings.filter((ruling) => ruling.item !== item || ruling.typed !== typed);
    const ruling = { item, typed, isRight: !!isRight, reason: reason.current.trim() || 'on inspection' };
    void changeSettings(overview, isOverruled ? 'Take back a verdict' : 'Overrule a verdict', {
      rulings: isOverruled ? others : [...others, ruling],
    });
  }
</script>

<Loaded from={heard}>
  {#snippet children(view)}
    {#if view}
      {const { summary, misheard, items, plots, responses, verdicts } = $derived(view)}
      {const labels = $derived([...new Set(responses.rows.map(([label]) => String(label)))])}
      {const item = $derived(labels.includes(chosen.current) ? chosen.current : '')}
      {const shown = $derived(
        [...responses.rows.keys()].filter(
          (row) =>
            (!item || responses.rows[row][0] === item) &&
            (shows.current === 'all' || verdicts[row].verdict !== 'right' || verdicts[row].isOverruled),
        ),
      )}
      <Card
        title="What was heard"
        help="A trial is heard rightly if what was typed is a plausible spelling of the item’s sounds."
        topic="tasks#listen-type-rate"
      >
        <p>{summary.join(' ')}</p>
        <label class="check">
          <input
            type="checkbox"
            checked={!!exclusions.misheard}
            onchange={({ currentTarget }) => drop(currentTarget.checked)}
          />
          Drop the {counted(misheard, 'misheard trial')}
          <span class="muted small">Robustness shows the result both ways.</span>
        </label>
      </Card>
      <Card
        title={responses.title}
        help="Your verdict holds for every trial with that response, and the methods say so."
      >
        {#snippet actions()}<ExportTables tables={[responses]} />{/snippet}
        <div class="row fields">
          <Field label="Responses to">
            <select value={item} onchange={({ currentTarget }) => (chosen.current = currentTarget.value)}>
              <option value="">Every item</option>
              {#each labels as label (label)}<option>{label}</option>{/each}
            </select>
          </Field>
          <Segmented
            label="Show"
            options={[
              { value: 'all', label: 'All' },
              { value: 'wrong', label: 'Misheard' },
            ]}
            bind:value={shows.current}
          />
          <Field label="Reason for overruling">
            <input size="28" placeholder="on inspection" bind:value={reason.current} />
          </Field>
        </div>
        <DataTable table={{ ...responses, rows: shown.map((row) => responses.rows[row]) }} maxHeight={420}>
          {#snippet cell({ column, text })}<span class={{ clipped: column.key !== 'trials' }} title={text}>
              {text}
            </span>{/snippet}
          {#snippet rowActions(row)}
            {const own = $derived(verdicts[shown[row]])}
            {#snippet action(label: string, isRight?: boolean)}
              <button
                class="link"
                aria-label="{label}: {own.typed} for {responses.rows[shown[row]][0]}"
                onclick={() => overrule(own, isRight)}
              >
                {label}
              </button>
            {/snippet}
            {#if own.isOverruled}
              {@render action('Take back')}
            {:else}
              {#if own.verdict !== 'right'}{@render action('Accept', true)}{/if}
              {#if own.verdict === 'right' || own.verdict === 'unjudged'}{@render action('Reject', false)}{/if}
            {/if}
          {/snippet}
        </DataTable>
      </Card>
      {#each plots as plot (plot.id)}
        <Card><PlotView {plot} height={Math.max(300, 120 + 16 * (plot.y.categories?.length ?? 0))} /></Card>
        <Card title={items.title}>
          {#snippet actions()}<ExportTables tables={[items]} />{/snippet}
          <DataTable table={items} wordColumn="item" maxHeight={320} />
        </Card>
      {/each}
    {/if}
  {/snippet}
</Loaded>

<style>
  .link {
    white-space: nowrap;
  }
  .clipped {
    display: block;
    max-width: 200px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
