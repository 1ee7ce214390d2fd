<script lang="ts">
  import { act, call } from '../common/api';
  import Card from '../common/Card.svelte';
  import EmptyState from '../common/EmptyState.svelte';
  import Loaded from '../common/Loaded.svelte';
  import Notice from '../common/Notice.svelte';
  import { query } from '../common/query.svelte';
  import { remembered } from '../common/remembered.svelte';
  import Segmented from '../common/Segmented.svelte';
  import { shownOrders } from '../common/shown-order';
  import { tableChoices } from '../figures/export-choices';
  import ExportMenu from '../figures/ExportMenu.svelte';
  import { explainWord } from './explain.svelte';
  import Problems from './Problems.svelte';
  import ScoresPlot from './ScoresPlot.svelte';
  import ScoresTable from './ScoresTable.svelte';

  const views = [
    { value: 'scores', label: 'Scores' },
    { value: 'percentiles', label: 'Percentiles' },
  ];

  let { onchoose }: { onchoose: () => void } = $props();

  const view = remembered('score.view', 'scores');
  const percentiles = $derived(view.current === 'percentiles');
  const results = query('score.results', () => ({ details: true }));
  const exports = tableChoices((format) =>
    call('score.export', { format, percentiles, details: true, order: shownOrders.get('word-scores')?.order }),
  );

  function explain(row: number): void {
    const list = results.value;
    const notation = list?.details?.notations[row];
    if (notation) explainWord(list.columns[list.column].cells[row], undefined, notation, list.spellings?.[row]);
  }
</script>

<Loaded from={results}>
  {#snippet children(list)}
    {#if list.ipa.length === 0}
      <EmptyState title="No words yet" text="Type a word above, and its scores appear as you type.">
        <button onclick={() => act('score.update', { text: 'blɪk\nbwɪk\nbnɪk\nbzɪk' })}>Try blick and bnick</button>
      </EmptyState>
    {:else}
      <Card
        title="Scores"
        help="Click a word for the reasons. Bars rank it among real words of its length."
        topic="score#reading-the-scores"
      >
        {#snippet actions()}
          <Segmented label="Show" hideLabel options={views} bind:value={view.current} />
          <button onclick={onchoose}>Choose models</button>
          <ExportMenu label="Export" choices={exports} />
        {/snippet}
        {#each list.skipped as problem (problem)}<Notice kind="warning">{problem}</Notice>{/each}
        <ScoresTable {list} {percentiles} onpick={explain} />
        <Problems problems={list.problems} />
        {#if list.assumptions.length > 0}
          <Notice>
            {#each list.assumptions as assumption (assumption)}<p>{assumption}</p>{/each}
          </Notice>
        {/if}
      </Card>
      <ScoresPlot {list} onpick={explain} />
    {/if}
  {/snippet}
</Loaded>
{#if results.error}<div><button onclick={onchoose}>Choose models</button></div>{/if}
