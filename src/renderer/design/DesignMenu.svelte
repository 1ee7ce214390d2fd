<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Snippet } from 'svelte';
  import type { DesignSummary } from '../../shared/api/design';
  import { counted } from '../../shared/format';
  import { act } from '../common/api';
  import { confirmed } from '../common/confirm.svelte';
  import Field from '../common/Field.svelte';
  import { saveFile } from '../common/files';
  import TextInput from '../common/TextInput.svelte';

  interface Props {
    design: DesignSummary;
    onmade: (id: Promise<string | undefined>) => void;
    openFile: Snippet;
  }
  let { design, onmade, openFile }: Props = $props();

  const { id, name } = $derived(design);
  const menuId = $props.id();
  let menu: HTMLElement;

  // The menu closes when another design is shown.
  $effect(() => {
    void id;
    menu.hidePopover();
  });

  async function duplicate(): Promise<string | undefined> {
    const settings = await act('design.settings', { id });
    return settings && act('design.create', { ...settings, name: `${name.slice(0, 190)} (copy)` });
  }

  async function remove(): Promise<void> {
    const items = design.items > 0 ? `, its ${counted(design.items, 'item')} and their lists` : '';
    const text = `This takes away its settings${items}. Any ratings stay, and Undo brings the design back.`;
    if (await confirmed({ title: `Remove “${name}”?`, text, action: 'Remove' })) await act('design.remove', { id });
  }
</script>

<button
  popovertarget={menuId}
  aria-label="Rename, copy, save or remove this design"
  title="Rename, copy, save or remove"
>
  <Ellipsis size={16} />
</button>
<div id={menuId} popover="auto" bind:this={menu}>
  <div class="stack">
    <Field label="Name">
      <TextInput required value={name} onchange={(renamed) => act('design.update', { id, name: renamed })} />
    </Field>
    <button onclick={() => onmade(duplicate())}>Copy its settings</button>
    <button onclick={async () => saveFile(await act('design.saveFile', { id }))}>Save as a design file</button>
    {@render openFile()}
    <button onclick={remove}>Remove</button>
  </div>
</div>

<style>
  [popover] {
    --gap: 8px;
    inset: auto;
    margin: 4px 0 0;
    position-area: bottom span-left;
  }
  [popover] :global(label.compact) {
    width: 100%;
  }
</style>
