<script lang="ts">
  import { call } from '../common/api';
  import { shownOrders } from '../common/shown-order';
  import { tableChoices } from '../figures/export-choices';
  import ExportMenu from '../figures/ExportMenu.svelte';

  let { id }: { id: string } = $props();

  const choices = tableChoices((format) =>
    call('design.export', { id, format, order: shownOrders.get('stimuli')?.order }),
  );
</script>

<ExportMenu label="Export items" {choices} />
