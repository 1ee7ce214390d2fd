<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import type { MapAxis } from '../../shared/api/design';
  import { cellCount, type Factor, MAX_ITEMS, scoresChosenBy } from '../../shared/design/description';
  import { syllablesBuilt } from '../../shared/design/shape';
  import { counted } from '../../shared/format';
  import type { ScoreDescription } from '../../shared/score/description';
  import { act } from '../common/api';
  import Card from '../common/Card.svelte';
  import Field from '../common/Field.svelte';
  import NumberInput from '../common/NumberInput.svelte';
  import RemoveButton from '../common/RemoveButton.svelte';
  import TextInput from '../common/TextInput.svelte';
  import type { Editing } from './draft.svelte';
  import {
    candidatesOnly,
    freshName,
    LEXICAL,
    middlingTarget,
    PHONOTACTIC,
    scoreFactor,
    soundFactor,
    withStressFactor,
  } from './kinds';
  import NameList from './NameList.svelte';
  import ScoreFactor from './ScoreFactor.svelte';
  import SoundFactor from './SoundFactor.svelte';
  import StressFactor from './StressFactor.svelte';
  import TargetRow from './TargetRow.svelte';
  import WordsInput from './WordsInput.svelte';

  let { description, change, catalog }: Editing & { catalog: ScoreDescription[] } = $props();

  const { targets, factors, spread, twins } = $derived(description);
  const cells = $derived(cellCount(description));
  const unusedScore = $derived.by(() => {
    const used = scoresChosenBy(description);
    return [LEXICAL, PHONOTACTIC, ...catalog.map(({ id }) => id)].find((name) => !used.includes(name)) ?? LEXICAL;
  });

  const setFactor = (place: number, factor: Factor): void => change({ factors: factors.with(place, factor) });
  const factorName = (stem: string): string =>
    freshName(
      stem,
      factors.map(({ name }) => name),
    );

  const syllables = $derived(syllablesBuilt(description));
  const freePlace = $derived(
    (['onset', 'nucleus', 'coda'] as const).find((part) => !factors.some(({ place }) => place === part)) ?? 'nucleus',
  );

  function addSounds(): void {
    const isTaken = factors.some(({ place }) => place === freePlace);
    const name = factorName(freePlace === 'nucleus' ? 'vowel' : freePlace);
    change({ factors: [...factors, soundFactor(name, freePlace, isTaken ? syllables : undefined)] });
  }

  async function axisOf(model: string): Promise<MapAxis | undefined> {
    return (await act('design.map', { description: candidatesOnly(description), x: model, y: model }))?.x;
  }
</script>

{#snippet add(label: string, onclick: () => void)}
  <button class="quiet" aria-label="Add {label.toLowerCase()}" {onclick}><Plus size={14} />{label}</button>
{/snippet}

<Card>
  {#if twins}
    <div class="row top">
      <div class="stack spacer" style:--gap="8px">
        <WordsInput
          label="Real words"
          hint="One per line, spelled or transcribed. Each twin has its word’s syllables and stress."
          fileLabel="Drop or open a list of real words"
          words={twins}
          onchange={(words) => change({ twins: words })}
        />
      </div>
      <RemoveButton what="the twins" onclick={() => change({ twins: undefined })} />
    </div>
  {:else}
    {const key = $derived(factors.length > 0 ? 'itemsPerCell' : 'count')}
    <div class="row ends">
      <Field label={factors.length > 0 ? 'Items per cell' : 'Items'}>
        <NumberInput
          min={1}
          max={MAX_ITEMS}
          step={1}
          value={description[key]}
          onchange={(value) => change({ count: undefined, [key]: value })}
        />
      </Field>
      {#if factors.length > 0}<span class="muted total">
          × {counted(cells, 'cell')} = {counted(cells * (description.itemsPerCell ?? 0), 'item')}
        </span>{/if}
    </div>
  {/if}

  {#each factors as factor, place (place)}
    {#snippet heading(fields?: Snippet)}
      <div class="row ends">
        <Field label="Factor">
          <TextInput
            required
            size={12}
            value={factor.name}
            onchange={(name) => setFactor(place, { ...factor, name })}
          />
        </Field>
        {@render fields?.()}
        <span class="spacer"></span>
        <RemoveButton
          what="the factor {factor.name}"
          onclick={() => change({ factors: factors.toSpliced(place, 1) })}
        />
      </div>
    {/snippet}
    <fieldset class="stack" aria-label="Factor {place + 1}">
      {#if factor.model}
        <ScoreFactor {factor} {catalog} {axisOf} {heading} onchange={(changed) => setFactor(place, changed)} />
      {:else if factor.stress}
        {@render heading()}
        <StressFactor {factor} {syllables} onchange={(changed) => setFactor(place, changed)} />
      {:else}
        <SoundFactor {factor} {syllables} {heading} onchange={(changed) => setFactor(place, changed)} />
      {/if}
    </fieldset>
  {/each}

  {#each targets as target, place (place)}
    <TargetRow
      {target}
      number={place + 1}
      {catalog}
      {axisOf}
      onchange={(changed) => change({ targets: targets.with(place, changed) })}
      onremove={() => change({ targets: targets.toSpliced(place, 1) })}
    />
  {/each}

  {#if spread.length > 0}
    <NameList
      label="Spread over"
      hint="Wide, even and uncorrelated, with length held constant where it can be."
      value={spread}
      choices={catalog}
      onchange={(names) => change({ spread: names })}
    />
  {/if}

  <div class="row more">
    {@render add('Target', () => change({ targets: [...targets, middlingTarget(unusedScore)] }))}
    {#if factors.length < 4}
      {@render add('Factor', () => change({ factors: [...factors, scoreFactor(factorName('factor'), unusedScore)] }))}
      {@render add('Sounds', addSounds)}
      {#if !factors.some(({ stress }) => stress)}{@render add('Stress', () =>
          change(withStressFactor(description, factorName('stress'))),
        )}{/if}
    {/if}
    {#if spread.length === 0}{@render add('Spread', () => change({ spread: [unusedScore] }))}{/if}
    {#if !twins}{@render add('Twins', () => change({ twins: [] }))}{/if}
  </div>
</Card>

<style>
  .top {
    align-items: start;
  }
  .total {
    line-height: 32px;
  }
  .more {
    gap: 0;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
</style>
