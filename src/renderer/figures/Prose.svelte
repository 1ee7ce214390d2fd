<script lang="ts">
  import { REFERENCES, type Section } from '../../shared/manuscript';

  let { section, element = $bindable() }: { section: Section; element?: HTMLElement } = $props();
</script>

<div class={['stack', { references: section.heading === REFERENCES }]} bind:this={element}>
  {#each section.blocks as { runs, isSubheading }, index (index)}
    <svelte:element this={isSubheading ? 'h3' : 'p'}>
      {#each runs as { text, italic }, run (run)}{#if italic}<i>{text}</i>{:else}{text}{/if}{/each}
    </svelte:element>
  {/each}
</div>

<style>
  .stack {
    --gap: 10px;
    max-width: 88ch;
    line-height: 1.6;
  }
  .references p {
    padding-left: 2em;
    text-indent: -2em;
    overflow-wrap: anywhere;
  }
</style>
