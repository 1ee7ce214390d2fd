<script lang="ts">
  import { counted } from '../../shared/format';
  import { call } from '../common/api';
  import Card from '../common/Card.svelte';
  import DataTable from '../common/DataTable.svelte';
  import { query } from '../common/query.svelte';
  import { shownOrders } from '../common/shown-order';
  import { tableChoices } from '../figures/export-choices';
  import ExportMenu from '../figures/ExportMenu.svelte';

  const examples = [
    { pattern: '# C C', meaning: 'starts with a cluster' },
    { pattern: '[+nasal] #', meaning: 'ends in a nasal' },
    { pattern: '# [+labial] [+round,-syllabic]', meaning: 'starts with a labial and w' },
  ];

  let { pattern = $bindable() }: { pattern: string } = $props();

  const found = query('lexicon.search', () => ({ pattern }));
  const exports = tableChoices((format) =>
    call('lexicon.exportMatches', { pattern, format, sort: shownOrders.get('matching-forms')?.sort }),
  );
  const status = $props.id();
</script>

<Card
  title="Search by pattern"
  help="Write segments, features in brackets, C or V, and # for the edge of the word."
  topic="lexicon#feature-patterns"
>
  {#snippet actions()}
    {#if found.value?.matches}<ExportMenu label="Export" choices={exports} />{/if}
  {/snippet}
  <div class="row">
    <input
      class="ipa spacer"
      type="search"
      aria-label="Pattern"
      aria-invalid={!!found.error}
      aria-describedby={status}
      placeholder="Pattern"
      spellcheck="false"
      bind:value={pattern}
    />
    {#each examples as example (example.pattern)}
      <button class="quiet small" title="A word that {example.meaning}" onclick={() => (pattern = example.pattern)}>
        {example.pattern}
      </button>
    {/each}
  </div>
  <p id={status} role="status" class={['small', found.error ? 'problem' : 'muted']}>
    {found.error ?? (found.value ? counted(found.value.matches, 'form') : 'Searching…')}
  </p>
  {#if found.value?.matches}<DataTable table={found.value.table} maxHeight={360} />{/if}
</Card>

<style>
  .problem {
    color: var(--danger);
  }
</style>
