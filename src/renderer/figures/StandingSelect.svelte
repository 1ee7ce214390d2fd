<script lang="ts">
  import { type PlanItem, type PlanSection, DETAILS, standingOf, standingSchema } from '../../shared/project/plan';
  import { act } from '../common/api';

  let { item, plan, label = item.label }: { item: PlanItem; plan: PlanSection; label?: string } = $props();

  const names = $derived(
    item.id === DETAILS.id
      ? { planned: 'In the paper', exploratory: 'In the supplement', omitted: 'Left out' }
      : { planned: 'Planned', exploratory: 'Exploratory', omitted: 'Left out' },
  );
  const standing = $derived(standingOf(plan, item));
</script>

<label class={{ muted: standing === 'omitted' }}>
  {label}
  <select
    aria-label={item.experiment && `${item.experiment}: ${label}`}
    value={standing}
    onchange={({ currentTarget }) =>
      act('paper.mark', { standings: { [item.id]: standingSchema.parse(currentTarget.value) } })}
  >
    {#each standingSchema.options as value (value)}<option {value}>{names[value]}</option>{/each}
  </select>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
  select {
    flex: none;
    color: inherit;
  }
</style>
