<script lang="ts">
  import type { PlanItem } from '../../shared/project/plan';
  import { query } from '../common/query.svelte';
  import StandingSelect from '../figures/StandingSelect.svelte';

  let { item }: { item: PlanItem } = $props();

  const plan = query('paper.plan', () => ({}));
</script>

{#if plan.value}<StandingSelect label="In the paper" {item} plan={plan.value} />{/if}
