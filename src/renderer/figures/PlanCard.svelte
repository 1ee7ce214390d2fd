<script lang="ts">
  import { groups } from 'd3-array';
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
      {#each groups(items, ({ experiment }) => experiment) as [experiment, own], place (experiment)}
        {#if experiment ?? place > 0}<h3>{experiment ?? 'The whole project'}</h3>{/if}
        {#each own as item (item.id)}<StandingSelect {item} plan={plan.value} />{/each}
      {/each}
    </div>
  {/if}
</Card>

<style>
  h3:not(:first-child) {
    margin-top: 10px;
  }
</style>
