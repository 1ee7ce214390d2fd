<script lang="ts">
  import EmptyState from '../common/EmptyState.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { navigate, place } from '../common/navigation.svelte';
  import Notice from '../common/Notice.svelte';
  import { query } from '../common/query.svelte';
  import Wizard from '../common/Wizard.svelte';
  import Power from '../regression/Power.svelte';
  import Preregistration from './Preregistration.svelte';

  const steps = ['Sample size', 'Preregistration'];
  const step = place('analysis.planning', 0);
  const preregistration = query('paper.preregistration', () => (step.current > 0 ? {} : undefined));
</script>

<Notice>
  No responses yet. Until you have them, you can plan how many to collect and how you will analyze them.
  {#snippet actions()}
    <button onclick={() => navigate('ratings')}>Import ratings</button>
    <button onclick={() => navigate('home')}>Open an example</button>
  {/snippet}
</Notice>
<Wizard {steps} bind:step={step.current}>
  {#if step.current === 0}
    <Power />
  {:else}
    <Loaded from={preregistration}>
      {#snippet children(found)}
        {#if found}
          <Preregistration {found} />
        {:else}
          <EmptyState title="No stimuli yet" text="A preregistration is written from the design of your stimuli.">
            <button class="primary" onclick={() => navigate('design')}>Design stimuli</button>
          </EmptyState>
        {/if}
      {/snippet}
    </Loaded>
  {/if}
</Wizard>
