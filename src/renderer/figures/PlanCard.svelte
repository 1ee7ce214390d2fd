<script lang="ts">
  import type { PlanItem } from '../../shared/project/plan';
  import Card from '../common/Card.svelte';
  import { query } from '../common/query.svelte';
  import StandingSelect from './StandingSelect.svelte';

  let { title, help, items }: { title: string; help: string; items: PlanItem[] } = $props();

  const plan = query('paper.plan', () => ({}));
</script>

<Card {title} {help} topic="figures#what-goes-into-the-paper">
  {#if plan.value}
    <div class="stack" style:--gap="6px">
      {#each items as item (item.id)}<StandingSelect {item} plan={plan.value} />{/each}
    </div>
  {/if}
</Card>
