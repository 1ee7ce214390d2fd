<script lang="ts">
  import { sortedTable } from '../../shared/sort-rows';
  import type { Table } from '../../shared/table';
  import { call } from '../common/api';
  import { shownOrders } from '../common/shown-order';
  import { tableChoices } from './export-choices';
  import ExportMenu from './ExportMenu.svelte';

  let { tables, label = 'Export' }: { tables: Table[]; label?: string } = $props();

  const asShown = (): Table[] =>
    $state.snapshot(tables).map((table) => sortedTable(table, shownOrders.get(table.id)?.sort));
  const choices = tableChoices((format) => call('paper.exportTables', { tables: asShown(), format }));
</script>

<ExportMenu {label} {choices} />
