<script lang="ts">
  import type { Setup } from '../../shared/api/analysis';
  import { counted, formatR } from '../../shared/format';
  import Card from '../common/Card.svelte';
  import DataTable from '../common/DataTable.svelte';
  import Field from '../common/Field.svelte';
  import { navigate } from '../common/navigation.svelte';
  import NumberInput from '../common/NumberInput.svelte';
  import { choose } from './choose';

  let { setup }: { setup: Setup } = $props();

  const groupings = $derived(setup.columns.filter(({ levels }) => levels.length > 0));
  const subset = $derived(setup.choices.subset);
  const leftOut = $derived(setup.leftOut.rows.length);
</script>

<Card
  title="Items"
  help="Each item has one value, such as its mean rating, from the responses that passed your exclusions."
  topic="analysis#ratings"
>
  {#snippet actions()}<button onclick={() => navigate('ratings')}>Change the data</button>{/snippet}
  <p>{counted(setup.analyzed, 'item is', 'items are')} analyzed{leftOut > 0 ? `, and ${leftOut} cannot be` : ''}.</p>
  {#if leftOut > 0}<DataTable table={setup.leftOut} maxHeight={260} />{/if}
  <div class="row" style:--gap="16px">
    {#if groupings.length > 0 || subset}
      <Field label="Analyze" hint="Narrow every view to one group of items.">
        <select
          value={JSON.stringify(subset)}
          onchange={({ currentTarget }) => choose({ subset: JSON.parse(currentTarget.value) })}
        >
          <option value="null">All items</option>
          {#each groupings as { name, levels } (name)}
            <optgroup label={name}>
              {#each levels as value (value)}
                <option value={JSON.stringify({ column: name, value })}>Only {name}: {value}</option>
              {/each}
            </optgroup>
          {/each}
        </select>
      </Field>
    {/if}
    {#if setup.groups.length > 0}
      <Field label="Participants" hint="Narrow every view to one group of participants.">
        <select
          value={setup.choices.group ?? ''}
          onchange={({ currentTarget }) => choose({ group: currentTarget.value || null })}
        >
          <option value="">All groups</option>
          {#each setup.groups as name (name)}<option value={name}>Only {name}</option>{/each}
        </select>
      </Field>
    {/if}
  </div>
</Card>

<Card
  title="Noise ceiling"
  help="Item means are noisy, so even a perfect model could not correlate with them above the square root of their reliability."
  topic="analysis#ratings"
>
  {#if setup.ceiling !== null}
    <p>No model can be expected to exceed r = {formatR(setup.ceiling)}.</p>
  {:else if setup.meansOnly}
    <p>
      {subset
        ? 'A reliability of all the items says nothing about a subset.'
        : 'Item means alone do not show how reliable they are.'}
    </p>
  {:else}
    <p>The participants are too few, or agree too little, to give a ceiling.</p>
  {/if}
  {#if setup.meansOnly}
    <Field
      label="Reliability of the means"
      hint="If the source reports it: from 0 to 1, after the Spearman–Brown correction."
    >
      <NumberInput
        min="0.001"
        max="1"
        value={setup.choices.reliability}
        onchange={(reliability) => choose({ reliability })}
        onclear={() => choose({ reliability: null })}
      />
    </Field>
  {/if}
</Card>
