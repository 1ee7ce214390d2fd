<script lang="ts">
  import { untrack } from 'svelte';
  import type { Catalog } from '../../shared/api/score';
  import type { Sum } from '../../shared/project/models';
  import NumberInput from '../common/NumberInput.svelte';
  import { drafted } from '../common/drafted.svelte';
  import { call } from '../common/api';
  import RemoveButton from '../common/RemoveButton.svelte';
  import OwnScoreForm from './OwnScoreForm.svelte';

  let { catalog, saved, onclose }: { catalog: Catalog; saved?: Sum & { id: string }; onclose: () => void } = $props();

  const terms = [
    { score: 'natural_class', weight: 1 },
    { score: 'sonority', weight: -1 },
  ];
  const stored = untrack(() => saved);
  const draft = drafted<Sum>(`score.sum.${stored?.id ?? ''}`, stored ?? { name: '', terms });
  const sum = $derived(draft.current);
  const choices = $derived(catalog.scores.filter(({ kind }) => kind !== 'sum'));

  const save = () => call('score.saveSum', { sum: $state.snapshot(sum), replaces: saved?.id });

  function close(): void {
    draft.discard();
    onclose();
  }
</script>

<OwnScoreForm noun="sum" bind:name={sum.name} {save} onsaved={close} oncancel={close}>
  <fieldset class="stack" style:--gap="6px">
    <legend>Terms</legend>
    {#each sum.terms as term, index (term)}
      <div class="row">
        <NumberInput
          aria-label="Weight {index + 1}"
          value={term.weight}
          onchange={(weight) => (term.weight = weight)}
        />
        ×
        <select aria-label="Score {index + 1}" bind:value={term.score}>
          {#each choices as { id, label } (id)}<option value={id}>{label}</option>{/each}
        </select>
        <RemoveButton
          what="term {index + 1}"
          disabled={sum.terms.length === 1}
          onclick={() => sum.terms.splice(index, 1)}
        />
      </div>
    {/each}
    <div><button type="button" onclick={() => sum.terms.push({ score: 'ocp', weight: -1 })}>Add a term</button></div>
  </fieldset>
</OwnScoreForm>
