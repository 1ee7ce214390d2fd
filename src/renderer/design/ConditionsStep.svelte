<script lang="ts">
  import { untrack } from 'svelte';
  import type { Description } from '../../shared/design/description';
  import { candidateColumns, describeColumn } from '../../shared/score/column-scores';
  import { call } from '../common/api';
  import { drafted } from '../common/drafted.svelte';
  import Help from '../common/Help.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { query } from '../common/query.svelte';
  import Segmented from '../common/Segmented.svelte';
  import BalancingCard from './BalancingCard.svelte';
  import DemandsCard from './DemandsCard.svelte';
  import type { Editing } from './draft.svelte';
  import { type Kind, demandsOf, kindOf, kinds, twinMatches, withFittingCount, withStressFactor } from './kinds';
  import MapCard from './MapCard.svelte';

  let { id, seed, ...given }: Editing & { id: string; seed: number } = $props();

  const catalog = query('score.catalog', () => ({}));
  const options = Object.entries(kinds).map(([value, { label }]) => ({ value: value as Kind, label }));
  const editing: Editing = $derived({
    description: withFittingCount(given.description),
    change: (changes) => given.change(withFittingCount({ ...editing.description, ...changes })),
  });
  const kind = $derived(kindOf(editing.description));

  const setAside = drafted<Partial<Record<Kind, Partial<Description>>>>(`design.kinds.${untrack(() => id)}`, {});

  /** Without the usual help on which way the column runs, which does not matter to a design. */
  const asChoice: typeof describeColumn = (own) => ({ ...describeColumn(own), help: 'A column of your candidates.' });

  /** Sets this kind's settings aside, so that coming back to it restores them. */
  async function switchTo(chosen: Kind): Promise<void> {
    const isRead = chosen === 'twins' && (catalog.value ?? (await call('score.catalog', {}))).hasSpellings;
    const plain = { ...kinds[chosen].start, ...(isRead && { match: twinMatches.read }) };
    const stress = chosen === 'stress' && withStressFactor({ ...editing.description, ...plain }, 'stress');
    const start = { ...plain, ...stress };
    setAside.current[kind] = demandsOf(editing.description);
    editing.change($state.snapshot(setAside.current[chosen]) ?? start);
  }
</script>

<div class="row">
  <Segmented label="Kind of design" hideLabel {options} value={kind} onchange={switchTo} />
  <Help text={kinds[kind].help} topic="design#kinds-of-design" />
</div>
<Loaded from={catalog}>
  {#snippet children({ scores: computed, own, hasSpellings })}
    {const scores = $derived([...computed, ...candidateColumns(own, editing.description).map(asChoice)])}
    <div class="panes">
      <div class="stack forms">
        <DemandsCard {...editing} catalog={scores} />
        <BalancingCard {...editing} {hasSpellings} catalog={scores} />
      </div>
      <div class="stack map"><MapCard {...editing} {id} {seed} catalog={scores} /></div>
    </div>
  {/snippet}
</Loaded>

<style>
  .panes {
    display: grid;
    grid-template-columns: minmax(0, 490px) minmax(420px, 1fr);
    align-items: start;
    gap: 16px;
  }
  .map {
    position: sticky;
    top: 8px;
  }
  .forms :global(.ends) {
    align-items: end;
  }
  .forms :global(fieldset.stack) {
    gap: 8px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
</style>
