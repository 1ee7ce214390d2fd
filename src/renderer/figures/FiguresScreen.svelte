<script lang="ts">
  import FileArchive from '@lucide/svelte/icons/file-archive';
  import FileText from '@lucide/svelte/icons/file-text';
  import { act } from '../common/api';
  import EmptyState from '../common/EmptyState.svelte';
  import { saveFile } from '../common/files';
  import Loaded from '../common/Loaded.svelte';
  import { navigate, place } from '../common/navigation.svelte';
  import Notice from '../common/Notice.svelte';
  import { query } from '../common/query.svelte';
  import Screen from '../common/Screen.svelte';
  import Tabs from '../common/Tabs.svelte';
  import FiguresTab from './FiguresTab.svelte';
  import TablesTab from './TablesTab.svelte';
  import TextTab from './TextTab.svelte';

  const tabs = [
    { value: 'figures', label: 'Figures' },
    { value: 'tables', label: 'Tables' },
    { value: 'text', label: 'Methods and results' },
  ];
  const tab = place('figures.tab', 'figures');
  const paper = query('paper.view', () => ({}));
  const isEmpty = $derived(!paper.value || (paper.value.plots.length === 0 && !paper.value.hasTables));
  const composed = query('paper.text', () => (tab.current === 'figures' ? undefined : {}));
</script>

<Screen title="Figures" lead="Everything here follows your data, and goes into a paper as it is.">
  {#snippet actions()}
    <button
      disabled={isEmpty}
      title="The text, figures and tables in one HTML file"
      onclick={async () => saveFile(await act('paper.report', {}))}
    >
      <FileText size={16} />Save report
    </button>
    <button
      disabled={isEmpty}
      title="The text and all that it cites, with the data, a codebook and an R script, for a repository such as OSF"
      onclick={async () => saveFile(await act('paper.archive', {}))}
    >
      <FileArchive size={16} />Save archive
    </button>
  {/snippet}
  <Loaded from={paper}>
    {#snippet children(view)}
      {#each view.problems as { screen, experiment, message }, index (index)}
        <Notice kind="warning">
          Part of the project is missing here. {message}
          {#snippet actions()}<button onclick={() => navigate(screen, experiment)}>
              Go to the {screen} screen
            </button>{/snippet}
        </Notice>
      {/each}
      {#if isEmpty}
        <EmptyState
          title="Nothing to show yet"
          text="Figures, tables and a methods paragraph appear here once the project has stimuli or ratings."
        >
          <button class="primary" onclick={() => navigate('design')}>Design stimuli</button>
          <button onclick={() => navigate('ratings')}>Import ratings</button>
        </EmptyState>
      {:else}
        <Tabs label="Parts of the paper" {tabs} bind:value={tab.current}>
          {#if tab.current === 'figures'}
            <FiguresTab plots={view.plots} />
          {:else}
            <Loaded from={composed}>
              {#snippet children(paper)}
                {#if tab.current === 'tables'}<TablesTab tables={paper.tables} />{:else}<TextTab {paper} />{/if}
              {/snippet}
            </Loaded>
          {/if}
        </Tabs>
      {/if}
    {/snippet}
  </Loaded>
</Screen>
