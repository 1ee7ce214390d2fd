<script lang="ts">
  import EmptyState from '../common/EmptyState.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { navigate, place } from '../common/navigation.svelte';
  import { query } from '../common/query.svelte';
  import Screen from '../common/Screen.svelte';
  import Wizard from '../common/Wizard.svelte';
  import TrialAnalysis from '../regression/TrialAnalysis.svelte';
  import ItemsStep from './ItemsStep.svelte';
  import ModelsStep from './ModelsStep.svelte';
  import ResultStep from './ResultStep.svelte';

  const steps = ['Ratings', 'Models', 'By item', 'By trial'];
  const [RATINGS, MODELS, RESULT, TRIALS] = steps.keys();

  // The defaults give a result, so that is where a visit starts.
  const step = place('analysis.step', RESULT);
  const setup = query('analysis.setup', () => ({}));
</script>

<Screen title="Analysis">
  <Wizard {steps} bind:step={step.current} onfinish={() => navigate('figures')} finishLabel="Make figures">
    {#if step.current === TRIALS}
      <TrialAnalysis />
    {:else}
      <Loaded from={setup}>
        {#snippet children(setup)}
          {#if setup === null}
            <EmptyState
              title="No ratings yet"
              text="Import ratings to see whether they follow similarity to real words, phonotactic probability, or both."
            >
              <button class="primary" onclick={() => navigate('ratings')}>Import ratings</button>
              <button onclick={() => navigate('home')}>Open an example</button>
              <button onclick={() => (step.current = TRIALS)}>Plan a sample size</button>
            </EmptyState>
          {:else if step.current === RATINGS}
            <ItemsStep {setup} />
          {:else if step.current === MODELS}
            <ModelsStep {setup} />
          {:else}
            <ResultStep {setup} />
          {/if}
        {/snippet}
      </Loaded>
    {/if}
  </Wizard>
</Screen>
