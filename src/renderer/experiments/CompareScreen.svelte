<script lang="ts">
  import type { Pool } from '../../shared/project/experiment';
  import Evidence from '../analysis/Evidence.svelte';
  import { unbroken } from '../analysis/unbroken';
  import { act } from '../common/api';
  import Card from '../common/Card.svelte';
  import EmptyState from '../common/EmptyState.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { navigate, place } from '../common/navigation.svelte';
  import { query } from '../common/query.svelte';
  import Screen from '../common/Screen.svelte';
  import Tabs from '../common/Tabs.svelte';
  import InThePaper from './InThePaper.svelte';
  import PoolForm from './PoolForm.svelte';

  /** Gives a card a row of its own. */
  const WHOLE_ROW = 4000;
  const tabs = [
    { value: 'fits', label: 'Models' },
    { value: 'agreement', label: 'Shared items' },
    { value: 'transfer', label: 'Fit on one, test on another' },
    { value: 'pool', label: 'Pool' },
  ] as const;

  const tab = place<(typeof tabs)[number]['value']>('compare.tab', 'fits');
  const comparison = query('experiments.compare', () => ({}));

  async function addPool(pool: Pool): Promise<void> {
    const id = await act('experiments.addPool', pool);
    if (id) navigate('analysis', id);
  }
</script>

<Screen title="Compare" lead="The experiments side by side, each with its own exclusions and analysis.">
  <Loaded from={comparison}>
    {#snippet children(views)}
      {#if views === null}
        <EmptyState
          title="Nothing to compare yet"
          text="This needs two experiments with responses to items that can be scored."
        >
          <button class="primary" onclick={() => navigate('ratings')}>Import responses</button>
        </EmptyState>
      {:else}
        <Tabs label="Comparisons" {tabs} bind:value={tab.current}>
          {#if tab.current === 'pool'}
            <Card
              title="Pool experiments"
              help="Analyzes their responses together, by item and by trial, with experiment as a factor."
              topic="compare#pooling"
            >
              <PoolForm pool={{ sources: [], sharedCodes: null }} action="Add a pool" onsubmit={addPool} />
            </Card>
          {:else}
            {const { text, plots, tables, item } = $derived(views[tab.current])}
            <div class="finding">
              <p>{unbroken(text.join(' '))}</p>
              {#if item}<InThePaper {item} />{/if}
            </div>
            {#if tab.current === 'transfer'}
              <Evidence {tables} column={WHOLE_ROW} />
              <Evidence {plots} />
            {:else}
              <Evidence {plots} {tables} />
            {/if}
          {/if}
        </Tabs>
      {/if}
    {/snippet}
  </Loaded>
</Screen>

<style>
  .finding {
    display: grid;
    grid-template-columns: 1fr max-content;
    align-items: start;
    gap: 24px;
  }
  p {
    max-width: 120ch;
  }
</style>
