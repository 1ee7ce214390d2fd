<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { toasts } from './activity.svelte';
  import { refusals, setRefusal } from './fields';

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'onchange'> {
    /** The text of the value in use. */
    value: string;
    problemWith: (field: HTMLInputElement) => string | undefined;
    onchange: (text: string) => void;
  }
  /**
   * A field that shows why its text is refused, such as "Give a number from 1 to 100", until it is corrected or Escape
   * restores it.
   */
  let { value, problemWith, onchange, ...attributes }: Props = $props();

  const id = $props.id();
  let field = $state<HTMLInputElement>();
  const problem = $derived(field && refusals.get(field)?.reason);
  const inUse = $derived(value);

  $effect(() => {
    const element = field;
    void inUse;
    return () => element && setRefusal(element, undefined);
  });

  function commit(input: HTMLInputElement): void {
    const reason = problemWith(input);
    setRefusal(input, reason);
    if (reason) return;
    toasts.delete('field');
    if (input.value !== value) onchange(input.value);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !field || !problem) return;
    event.preventDefault();
    field.value = value;
    commit(field);
  }
</script>

<input
  bind:this={field}
  value={inUse}
  {...attributes}
  aria-invalid={problem ? true : attributes['aria-invalid']}
  aria-describedby={problem ? id : undefined}
  onchange={({ currentTarget }) => commit(currentTarget)}
  {onkeydown}
/>
{#if problem}<span {id} class="small" role="alert">{problem}</span>{/if}

<style>
  span {
    max-width: 30ch;
    color: var(--danger);
    font-weight: 400;
    white-space: normal;
  }
  /* Among other controls, it takes a line of its own below them. */
  :global(.row) > span {
    flex-basis: 100%;
    order: 1;
    max-width: none;
  }
</style>
