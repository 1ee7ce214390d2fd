<script lang="ts">
  import EmptyState from '../common/EmptyState.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { navigate, place } from '../common/navigation.svelte';
  import { query } from '../common/query.svelte';
  import Tabs from '../common/Tabs.svelte';
  import MixedModel from './MixedModel.svelte';
  import Power from './Power.svelte';

  type Tab = 'model' | 'power';
  const tabs: { value: Tab; label: string }[] = [
    { value: 'model', label: 'Mixed model' },
    { value: 'power', label: 'Power' },
  ];

  const chosen = place<Tab | undefined>('regression.tab', undefined);
  const setup = query('regression.setup', () => ({}));
</script>

<Loaded from={setup}>
  {#snippet children(setup)}
    {const tab = $derived(chosen.current ?? (setup ? 'model' : 'power'))}
    <Tabs label="By trial" {tabs} bind:value={() => tab, (value) => (chosen.current = value)}>
      {#if tab === 'power'}
        <Power />
      {:else if setup}
        <MixedModel {setup} />
      {:else}
        <EmptyState
          title="No single ratings yet"
          text="A mixed model needs each participant’s own ratings, not item means. Until you have them, you can plan how many to collect."
        >
          <button class="primary" onclick={() => navigate('ratings')}>Import ratings</button>
          <button onclick={() => (chosen.current = 'power')}>Plan a sample size</button>
        </EmptyState>
      {/if}
    </Tabs>
  {/snippet}
</Loaded>
