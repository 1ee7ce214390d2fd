<script lang="ts">
  import type { Table } from '../../shared/table';
  import Card from '../common/Card.svelte';
  import DataTable from '../common/DataTable.svelte';
  import Help from '../common/Help.svelte';
  import { remembered } from '../common/remembered.svelte';
  import ExportTables from './ExportTables.svelte';

  let { tables }: { tables: Table[] } = $props();

  const chosen = remembered('figures.table', '');
  const numbered = $derived(tables.map((table) => ({ table, title: `Table ${table.number}. ${table.title}` })));
  const only = $derived(numbered.find(({ table }) => table.id === chosen.current));
</script>

<div class="row">
  <select
    aria-label="Tables to show"
    value={only?.table.id ?? ''}
    onchange={({ currentTarget }) => (chosen.current = currentTarget.value)}
  >
    <option value="">Every table</option>
    {#each numbered as { table, title } (title)}<option value={table.id}>{title}</option>{/each}
  </select>
  <div class="spacer">
    <Help
      text="These are the tables that the text cites. Word, LaTeX and Excel get them in APA style, and CSV keeps every digit."
      topic="figures#tables"
    />
  </div>
  {#if tables.length > 0}<ExportTables {tables} label="Export all tables" />{/if}
</div>
{#each only ? [only] : numbered as { table, title } (title)}
  <Card {title}>
    {#snippet actions()}<ExportTables tables={[table]} />{/snippet}
    <DataTable {table} maxHeight={360} />
  </Card>
{/each}

<style>
  select {
    max-width: 340px;
  }
</style>
