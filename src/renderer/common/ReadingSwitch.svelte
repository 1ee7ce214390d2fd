<script lang="ts">
  import { type Notation, notationLabels, type WordReading } from '../../shared/notations';

  interface Props {
    word: string;
    readings: WordReading[];
    chosen?: Notation | null;
    onchoose: (reading: WordReading) => unknown;
  }
  let { word, readings, chosen, onchoose }: Props = $props();
</script>

<span role="group" aria-label="How {word} is read">
  {#each readings as reading (reading.notation)}
    <button aria-pressed={reading.notation === chosen} onclick={() => onchoose(reading)}>
      <span class="ipa">{reading.ipa}</span>
      <span class="small">{reading.notation === 'spelling' ? 'spelling' : notationLabels[reading.notation]}</span>
    </button>
  {/each}
</span>

<style>
  [role='group'] {
    display: inline-flex;
    gap: 4px;
  }
  [role='group'] button {
    min-height: 24px;
    padding: 0 8px;
    font-weight: normal;
  }
  .small {
    color: var(--muted);
  }
</style>
