<script lang="ts">
  import type { Caution, Setup } from '../../shared/api/analysis';
  import { MAX_FACTORS } from '../../shared/project/analysis';
  import { toast } from '../common/activity.svelte';
  import { act } from '../common/api';
  import EmptyState from '../common/EmptyState.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { query } from '../common/query.svelte';
  import { toggled } from '../common/toggled';
  import Cautions from './Cautions.svelte';
  import { choose } from './choose';
  import ViewPanel from './ViewPanel.svelte';

  let { name, setup, hints }: { name: string; setup: Setup; hints: Caution[] } = $props();

  const awaitsFit = $derived(name === 'gnm' && !setup.choices.fitGnm);
  const groupings = $derived(setup.columns.filter(({ levels }) => levels.length > 0));

  const view = query('analysis.view', () => (awaitsFit ? undefined : { name }));

  async function keepFit(): Promise<void> {
    const saved = await act('analysis.keepFittedGnm', {});
    if (saved) toast(`Saved as the score “${saved}”, for use on new items.`);
  }
</script>

{#if name === 'conditions' && groupings.length > 0}
  <div class="row" style:--gap="8px 20px" role="group" aria-label="Factors">
    <strong>Compare by</strong>
    {#each groupings as { name: factor } (factor)}
      {const checked = $derived(setup.choices.factors.includes(factor))}
      <label class="check">
        <input
          type="checkbox"
          {checked}
          disabled={!checked && setup.choices.factors.length >= MAX_FACTORS}
          onchange={() => choose({ factors: toggled(setup.choices.factors, factor, !checked) })}
        />
        {factor}
      </label>
    {/each}
  </div>
{/if}
{#if awaitsFit}
  <EmptyState
    title="Fit the GNM to these data"
    text="It takes a few seconds, and the result then joins the supplement of your paper."
  >
    <button class="primary" onclick={() => choose({ fitGnm: true })}>Fit the GNM</button>
  </EmptyState>
{:else}
  <Loaded from={view}>
    {#snippet children(view)}
      <ViewPanel {name} {view} {setup}>
        <Cautions cautions={hints} />
      </ViewPanel>
    {/snippet}
  </Loaded>
  {#if name === 'gnm'}
    <div class="row">
      <button disabled={view.loading || !view.value?.tables.length} onclick={keepFit}>Save as a score</button>
      <button class="quiet" onclick={() => choose({ fitGnm: false })}>Discard the fit</button>
    </div>
  {/if}
{/if}
