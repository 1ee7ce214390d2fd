<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { listed } from '../../shared/format';
  import { act } from '../common/api';
  import Card from '../common/Card.svelte';
  import DataTable from '../common/DataTable.svelte';
  import Loaded from '../common/Loaded.svelte';
  import Notice from '../common/Notice.svelte';
  import { place } from '../common/navigation.svelte';
  import { query } from '../common/query.svelte';
  import { remembered } from '../common/remembered.svelte';
  import Screen from '../common/Screen.svelte';
  import Tabs from '../common/Tabs.svelte';
  import ExportTables from '../figures/ExportTables.svelte';
  import FeatureChart from './FeatureChart.svelte';
  import Filters from './Filters.svelte';
  import ImportLanguage from './ImportLanguage.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import OwnProfile from './OwnProfile.svelte';
  import PatternSearch from './PatternSearch.svelte';
  import Sequences from './Sequences.svelte';
  import SimilarityMap from './SimilarityMap.svelte';

  const tabs = [
    { value: 'inventory', label: 'Inventory' },
    { value: 'chart', label: 'Feature chart' },
    { value: 'similarity', label: 'Similarity' },
    { value: 'search', label: 'Search' },
  ] as const;

  const summary = query('lexicon.summary', () => ({}));
  const tab = place<(typeof tabs)[number]['value']>('lexicon.tab', 'inventory');
  const importing = place('lexicon.importing', false);
  const pattern = remembered('lexicon.pattern', '');

  function closeImport(): void {
    importing.current = false;
    document.querySelector('main')?.scrollTo({ top: 0 });
  }

  function searchFor(segment: string): void {
    pattern.current = `{${segment}}`;
    tab.current = 'search';
  }
</script>

<Screen title="Lexicon" lead="The real words that every model learns from.">
  {#snippet actions()}
    {#if !importing.current}
      <LanguageChoice />
      <button class="primary" onclick={() => (importing.current = true)}><Upload size={16} />Import a language</button>
    {/if}
  {/snippet}

  {#if importing.current}
    <ImportLanguage chartName={summary.value?.chartName} onclose={closeImport} />
  {:else}
    <Loaded from={summary}>
      {#snippet children(lexicon)}
        <Card
          title={lexicon.builtIn ? `${lexicon.name}, built in` : lexicon.name}
          help={lexicon.description}
          topic="lexicon#filters"
        >
          {#if lexicon.builtIn}<p class="muted small">{lexicon.builtIn.variety}. {lexicon.builtIn.source}</p>{/if}
          <Filters {lexicon} />
        </Card>
        {#if lexicon.builtIn?.change}
          <Notice kind="warning">
            {lexicon.builtIn.change}
            {#snippet actions()}<button onclick={() => act('lexicon.acceptVersion', {})}>Accept</button>{/snippet}
          </Notice>
        {/if}
        {#if lexicon.profile}<OwnProfile profile={lexicon.profile} />{/if}
        {#if lexicon.indistinguishable.length > 0}
          <Notice kind="warning">
            The feature chart cannot tell apart
            <span class="ipa">{lexicon.indistinguishable.map((group) => listed(group)).join('; ')}</span>. Models that
            use features treat them as one sound until a feature differs.
            {#snippet actions()}
              {#if tab.current !== 'chart'}<button onclick={() => (tab.current = 'chart')}>Edit the chart</button>{/if}
            {/snippet}
          </Notice>
        {/if}
        <Tabs label="Views of the lexicon" {tabs} bind:value={tab.current}>
          {#if tab.current === 'inventory'}
            <Card title="Segments" help="How many forms have each segment. Choose a row to see those forms.">
              {#snippet actions()}<ExportTables tables={[lexicon.inventory]} />{/snippet}
              <DataTable
                table={lexicon.inventory}
                onpick={(row) => searchFor(String(lexicon.inventory.rows[row][0]))}
              />
            </Card>
            <Sequences
              sequences={lexicon.sequences}
              onchoose={(letters, cut) => act('lexicon.load', { sequences: [[letters, cut]] })}
            />
          {:else if tab.current === 'chart'}
            <FeatureChart name={lexicon.chartName} confused={lexicon.indistinguishable.flat()} />
          {:else if tab.current === 'similarity'}
            <SimilarityMap />
          {:else}
            <PatternSearch bind:pattern={pattern.current} />
          {/if}
        </Tabs>
      {/snippet}
    </Loaded>
  {/if}
</Screen>
