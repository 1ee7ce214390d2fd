<script lang="ts">
  import type { Setup } from '../../shared/api/analysis';
  import EmptyState from '../common/EmptyState.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { navigate, place } from '../common/navigation.svelte';
  import { query } from '../common/query.svelte';
  import Tabs from '../common/Tabs.svelte';
  import Cautions from './Cautions.svelte';
  import Summary from './Summary.svelte';
  import ViewTab from './ViewTab.svelte';

  let { setup }: { setup: Setup } = $props();

  const tab = place<string>('analysis.view', 'orders');
  const tabs = $derived(setup.views.map(({ name, label }) => ({ value: name, label })));
  const result = query('analysis.result', () => ({}));
  const hints = $derived(result.value?.cautions.filter(({ kind }) => kind === 'hint') ?? []);
</script>

<Loaded from={result}>
  {#snippet children(result)}
    <Summary {result} onrobustness={() => (tab.current = 'robustness')} />
    <Cautions cautions={result.cautions.filter(({ kind }) => kind !== 'hint')} />
  {/snippet}
</Loaded>

{#if setup.words.length === 0}
  <EmptyState title="No item can be scored" text="The models need to know how each item is pronounced.">
    <button class="primary" onclick={() => navigate('ratings')}>Add transcriptions</button>
  </EmptyState>
{:else}
  <Tabs label="Views of the result" {tabs} bind:value={tab.current}>
    {#key tab.current}<ViewTab name={tab.current} {setup} {hints} />{/key}
  </Tabs>
{/if}
