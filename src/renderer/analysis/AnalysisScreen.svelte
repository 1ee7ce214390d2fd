<script lang="ts">
  import Loaded from '../common/Loaded.svelte';
  import { navigate, place } from '../common/navigation.svelte';
  import { query } from '../common/query.svelte';
  import Screen from '../common/Screen.svelte';
  import Wizard from '../common/Wizard.svelte';
  import TrialAnalysis from '../regression/TrialAnalysis.svelte';
  import ItemsStep from './ItemsStep.svelte';
  import ModelsStep from './ModelsStep.svelte';
  import Planning from './Planning.svelte';
  import ResultStep from './ResultStep.svelte';

  const steps = ['Ratings', 'Models', 'By item', 'By trial'];
  const [RATINGS, MODELS, RESULT, TRIALS] = steps.keys();

  // The defaults give a result, so that is where a visit starts.
  const step = place('analysis.step', RESULT);
  const setup = query('analysis.setup', () => ({}));
</script>

<Screen title="Analysis">
  <Loaded from={setup}>
    {#snippet children(setup)}
      {#if setup === null}
        <Planning />
      {:else}
        <Wizard {steps} bind:step={step.current} onfinish={() => navigate('figures')} finishLabel="Make figures">
          {#if step.current === TRIALS}
            <TrialAnalysis />
          {:else if step.current === RATINGS}
            <ItemsStep {setup} />
          {:else if step.current === MODELS}
            <ModelsStep {setup} />
          {:else}
            <ResultStep {setup} />
          {/if}
        </Wizard>
      {/if}
    {/snippet}
  </Loaded>
</Screen>
