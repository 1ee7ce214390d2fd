<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { NamedFile } from '../../shared/files';
  import { act } from '../common/api';
  import EmptyState from '../common/EmptyState.svelte';
  import FileDrop from '../common/FileDrop.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { place } from '../common/navigation.svelte';
  import { query } from '../common/query.svelte';
  import Screen from '../common/Screen.svelte';
  import DesignMenu from './DesignMenu.svelte';
  import DesignWizard from './DesignWizard.svelte';

  const designs = query('design.list', () => ({}));
  const chosenId = place<string | undefined>('design.chosen', undefined);
  const chosen = $derived(designs.value?.find(({ id }) => id === chosenId.current) ?? designs.value?.at(-1));

  async function show(made: Promise<string | undefined>): Promise<void> {
    chosenId.current = (await made) ?? chosenId.current;
  }

  const create = (): Promise<void> => show(act('design.create', {}));
  const open = ([file]: NamedFile[]): Promise<void> => show(act('design.openFile', { file }));
</script>

{#snippet openFile()}<FileDrop compact label="Open a design file" accept=".json" onfiles={open} />{/snippet}

<Screen title="Design">
  {#snippet actions()}
    {#if chosen}
      <select
        aria-label="Design"
        value={chosen.id}
        onchange={({ currentTarget }) => (chosenId.current = currentTarget.value)}
      >
        {#each designs.value ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      <DesignMenu design={chosen} onmade={show} {openFile} />
      <button onclick={create}><Plus size={16} />New design</button>
    {/if}
  {/snippet}
  <Loaded from={designs}>
    {#if chosen}
      {#key chosen.id}<DesignWizard id={chosen.id} items={chosen.items} />{/key}
    {:else}
      <EmptyState
        title="Make a set of nonce words"
        text="Say what shape the words should have and how their scores should differ. Blafe finds them, balances the set, and gets it ready to run."
      >
        <button class="primary" onclick={create}><Plus size={16} />New design</button>
        {@render openFile()}
      </EmptyState>
    {/if}
  </Loaded>
</Screen>
