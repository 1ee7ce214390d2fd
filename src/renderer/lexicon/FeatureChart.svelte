<script lang="ts">
  import type { ChartView } from '../../shared/api/lexicon';
  import { counted } from '../../shared/format';

  import { act } from '../common/api';
  import Card from '../common/Card.svelte';
  import { confirmed } from '../common/confirm.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { query } from '../common/query.svelte';
  import ExportTables from '../figures/ExportTables.svelte';
  import { chartTable } from './chart-table';
  import FeatureGrid from './FeatureGrid.svelte';

  const FEATURE_NAME = /\p{L}[\p{L}\d_]*/u;

  /** `name` is absent for the built-in chart. `confused` lists the segments that share their row with another. */
  let { name, confused }: { name?: string; confused: string[] } = $props();

  const chart = query('lexicon.chart', () => ({}));
  let newFeature = $state('');

  async function addFeature(event: SubmitEvent, { features }: ChartView): Promise<void> {
    event.preventDefault();
    const feature = newFeature.trim();
    if (!features.includes(feature)) await act('lexicon.addFeature', { feature });
    newFeature = '';
  }

  async function reset(part: 'edits' | 'chart'): Promise<void> {
    const action = part === 'chart' ? 'Use the built-in chart' : 'Undo all changes';
    const lost =
      part === 'chart'
        ? `${name}, with any changes to it`
        : 'the values that you changed and the features that you added';
    const text = `This takes away ${lost}, and so changes the scores that use features. Undo brings the chart back.`;
    if (await confirmed({ title: `${action}?`, text, action })) await act('lexicon.reset', { part });
  }
</script>

<Loaded from={chart}>
  {#snippet children(view)}
    <Card
      title={name ?? 'Built-in IPA chart'}
      help="{counted(
        view.naturalClasses,
        'natural class',
        'natural classes',
      )}. Click a cell to change it, or type +, − or 0."
      topic="lexicon#feature-charts"
    >
      {#snippet actions()}
        {#if view.isEdited}<button onclick={() => reset('edits')}> Undo all changes </button>{/if}
        {#if name}<button onclick={() => reset('chart')}>Use the built-in chart</button>{/if}
        <ExportTables tables={[chartTable(view)]} />
      {/snippet}
      <FeatureGrid {view} {confused} />
      <form class="row" onsubmit={(event) => addFeature(event, view)}>
        <input
          aria-label="Name of a new feature"
          placeholder="New feature"
          pattern={FEATURE_NAME.source}
          title="One word that starts with a letter"
          maxlength="40"
          bind:value={newFeature}
        />
        <button disabled={!newFeature}>Add feature</button>
      </form>
    </Card>
  {/snippet}
</Loaded>
