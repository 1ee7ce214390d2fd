<script lang="ts" generics="Value extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly { value: Value; label: string }[];
    value: Value;
    /** The chosen tab's content. */
    children: Snippet;
  }
  let { label, tabs, value = $bindable(), children }: Props = $props();
  const id = $props.id();
  const chosen = $derived(
    Math.max(
      0,
      tabs.findIndex((tab) => tab.value === value),
    ),
  );

  function onkeydown({ key, altKey, metaKey }: KeyboardEvent): void {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[key];
    // With Alt or Command, an arrow is Back or Forward.
    if (!move || altKey || metaKey) return;
    const index = (chosen + move + tabs.length) % tabs.length;
    value = tabs[index].value;
    document.getElementById(`${id}-${index}`)?.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as tab, index (tab.value)}
    <button
      id="{id}-{index}"
      role="tab"
      class="quiet"
      aria-selected={index === chosen}
      aria-controls={id}
      tabindex={index === chosen ? 0 : -1}
      onclick={() => (value = tab.value)}
      {onkeydown}
    >
      {tab.label}
    </button>
  {/each}
</div>
<div {id} role="tabpanel" class="stack" aria-labelledby="{id}-{chosen}">{@render children()}</div>

<style>
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
  }
  button {
    min-height: 36px;
    margin-bottom: -1px;
    border-width: 0 0 2px;
    border-radius: 6px 6px 0 0;
  }
  button[aria-selected='true'] {
    border-color: var(--accent);
    color: var(--text);
  }
</style>
