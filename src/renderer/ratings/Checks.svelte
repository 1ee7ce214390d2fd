<script lang="ts">
  import { shortened } from '../../shared/format';
  import type { Exclusions, Scale } from '../../shared/project/responses';
  import type { ScreeningView } from '../../shared/ratings/views';
  import NumberInput from '../common/NumberInput.svelte';
  import RemoveButton from '../common/RemoveButton.svelte';

  type Rule = NonNullable<Exclusions['failedChecks']>;

  interface Props {
    rule: Rule;
    items: ScreeningView['items'];
    hasAnchors: boolean;
    scale: Scale;
    onchange: (change: Partial<Rule>) => void;
  }
  let { rule, items, hasAnchors, scale, onchange }: Props = $props();

  const { checks } = $derived(rule);
</script>

<div class="stack" style:--gap="4px">
  <span class={{ muted: !hasAnchors }}>
    {hasAnchors
      ? 'Good anchors rated no higher than bad ones'
      : 'Mark good and bad anchors under Items, or add a catch item: one that must get a certain rating.'}
  </span>
  {#each checks as check, index (check.item)}
    <div class="row">
      “{shortened(check.item, 30)}” must get
      {#each ['min', 'max'] as const as end (end)}
        {#if end === 'max'}to{/if}
        <NumberInput
          aria-label="{end === 'min' ? 'Lowest' : 'Highest'} rating of {check.item}"
          value={check[end]}
          onchange={(point) => onchange({ checks: checks.with(index, { ...check, [end]: point }) })}
        />
      {/each}
      <RemoveButton what="the check on {check.item}" onclick={() => onchange({ checks: checks.toSpliced(index, 1) })} />
    </div>
  {/each}
  <div class="row">
    <select
      aria-label="Add an attention check"
      onchange={({ currentTarget }) => {
        onchange({ checks: [...checks, { item: currentTarget.value, min: scale.min, max: scale.max }] });
        currentTarget.value = '';
      }}
    >
      <option value="">Add a catch item…</option>
      {#each items.filter(({ label }) => !checks.some(({ item }) => item === label)) as { label } (label)}
        <option value={label}>{shortened(label, 40)}</option>
      {/each}
    </select>
    {#if checks.length > 1}
      <label>
        Failures allowed <NumberInput
          step="1"
          min="0"
          value={rule.allowed}
          onchange={(allowed) => onchange({ allowed })}
        />
      </label>
    {/if}
  </div>
</div>
