<script lang="ts">
  import type { Report } from '../../shared/api/regression';
  import { idWithin } from '../../shared/project/experiment';
  import { MODEL_BY_TRIAL } from '../../shared/project/plan';
  import { unbroken } from '../analysis/unbroken';
  import Card from '../common/Card.svelte';
  import DataTable from '../common/DataTable.svelte';
  import Help from '../common/Help.svelte';
  import { shownExperiment } from '../common/navigation.svelte';
  import Notice from '../common/Notice.svelte';
  import InThePaper from '../experiments/InThePaper.svelte';
  import ExportTables from '../figures/ExportTables.svelte';
  import PlotView from '../figures/PlotView.svelte';

  const ABOUT: Record<string, { help: string; topic: string }> = {
    'trial-coefficients': {
      help: 'Each effect with the others held constant. An interval that holds zero leaves the direction open.',
      topic: 'mixed-models#coefficients',
    },
    'trial-orders': {
      help: 'Each predictor enters first, and the other is asked to improve the model further.',
      topic: 'mixed-models#both-orders',
    },
    'trial-variances': {
      help: 'How much participants and items differ from the average, beyond what the predictors explain.',
      topic: 'mixed-models#variance-components',
    },
  };

  interface Props {
    report: Report;
    fitting: boolean;
    onsimpler: (formula: string) => void;
  }
  let { report, fitting, onsimpler }: Props = $props();
  const { fit, summary, rows, tables, plots } = $derived(report);
</script>

<Card title={fit.estimates ? 'What the model says' : 'No result'}>
  {#snippet actions()}
    {#if fit.estimates}<InThePaper
        item={{ ...MODEL_BY_TRIAL, id: idWithin(shownExperiment()?.id ?? '', MODEL_BY_TRIAL.id) }}
      />{/if}
  {/snippet}
  <div class="stack summary">
    {#each summary as sentence, index (index)}<p>{unbroken(sentence)}</p>{/each}
    {#if fit.estimates}<p class="muted small">{rows}</p>{/if}
  </div>
</Card>

{#each fit.doubts as { message, simpler }, index (index)}
  <Notice kind={fit.estimates ? 'warning' : 'error'}>
    {message}
    {#snippet actions()}
      {#if simpler}
        <button disabled={fitting} title={simpler.formula} onclick={() => onsimpler(simpler.formula)}>
          {simpler.change}
        </button>
      {/if}
    {/snippet}
  </Notice>
{/each}

{#if plots.length > 0}
  <Card title="Predictions">
    <div class="columns">
      {#each plots as plot (plot.id)}<PlotView {plot} height={260} />{/each}
    </div>
    <Help
      text="For a typical participant and item, with the other predictors at their averages. Bands and whiskers are 95% intervals."
      topic="mixed-models#predictions"
    />
  </Card>
{/if}

{#each tables as table (table.id)}
  <Card title={table.title} {...ABOUT[table.id]}>
    {#snippet actions()}<ExportTables tables={[table]} />{/snippet}
    <DataTable {table} />
  </Card>
{/each}

<style>
  .summary {
    --gap: 6px;
    max-width: 120ch;
  }
</style>
