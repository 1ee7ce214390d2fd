<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { range } from 'd3';
  import type { PlaceRule } from '../../shared/design/description';
  import { MAX_SYLLABLES } from '../../shared/design/factor';
  import RemoveButton from '../common/RemoveButton.svelte';
  import TextInput from '../common/TextInput.svelte';
  import type { Editing } from './draft.svelte';

  let { description, change }: Editing = $props();

  const verbs = [
    ['require', 'Require'],
    ['ban', 'Ban'],
  ] as const;
  const placeLabels: Record<PlaceRule['place'], string> = {
    anywhere: 'anywhere',
    start: 'at the start',
    end: 'at the end',
    onset: 'in the onset',
    nucleus: 'as the vowel',
    coda: 'in the coda',
  };

  const set = (kind: 'require' | 'ban', rules: PlaceRule[]): void =>
    change({ shape: { ...description.shape, [kind]: rules } });
  /** Commas part the alternatives, except inside brackets. */
  const split = (text: string): string[] => text.split(/,(?![^[{]*[\]}])/).flatMap((sound) => sound.trim() || []);
</script>

{#each verbs as [kind, verb] (kind)}
  {const rules = $derived(description.shape[kind])}
  {#each rules as rule, place (place)}
    {const update = (changes: Partial<PlaceRule>) => set(kind, rules.with(place, { ...rule, ...changes }))}
    <div class="row" role="group" aria-label="{verb} {place + 1}">
      <span class="verb">{verb}</span>
      <TextInput
        required
        pattern=".*[^,\s].*"
        class="ipa spacer"
        size={8}
        aria-label="Sounds"
        value={rule.sounds.join(', ')}
        onchange={(text) => update({ sounds: split(text) })}
      />
      <select
        aria-label="Place"
        value={rule.place}
        onchange={({ currentTarget }) => update({ place: currentTarget.value as PlaceRule['place'] })}
      >
        {#each Object.entries(placeLabels) as [value, label] (value)}<option {value}>{label}</option>{/each}
      </select>
      <select
        aria-label="Syllable"
        value={rule.syllable ?? 0}
        onchange={({ currentTarget }) => update({ syllable: currentTarget.selectedIndex || undefined })}
      >
        {#each range(MAX_SYLLABLES + 1) as syllable (syllable)}<option value={syllable}>
            {syllable ? `syllable ${syllable}` : 'any syllable'}
          </option>{/each}
      </select>
      <RemoveButton what="this rule" onclick={() => set(kind, rules.toSpliced(place, 1))} />
    </div>
  {/each}
{/each}
{#if description.shape.require.length + description.shape.ban.length > 0}
  <p class="muted small">
    Segments in IPA or features, with commas between alternatives: <span class="ipa">p, t, k</span> or [+nasal].
  </p>
{/if}
<div class="row">
  {#each verbs as [kind, verb] (kind)}
    <button
      class="quiet"
      onclick={() =>
        set(kind, [...description.shape[kind], { place: kind === 'ban' ? 'end' : 'start', sounds: ['[+nasal]'] }])}
    >
      <Plus size={14} />{verb} a sound
    </button>
  {/each}
</div>

<style>
  .verb {
    width: 52px;
    font-weight: 550;
  }
</style>
