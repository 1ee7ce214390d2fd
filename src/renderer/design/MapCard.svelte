<script lang="ts">
  import { scoresUsed } from '../../shared/design/description';
  import { counted } from '../../shared/format';
  import type { ScoreDescription } from '../../shared/score/description';
  import Card from '../common/Card.svelte';
  import Field from '../common/Field.svelte';
  import Loaded from '../common/Loaded.svelte';
  import Notice from '../common/Notice.svelte';
  import { query } from '../common/query.svelte';
  import PlotView from '../figures/PlotView.svelte';
  import { chosenPoints, densityPlot } from './density';
  import type { Editing } from './draft.svelte';
  import { candidatesOnly, LEXICAL, PHONOTACTIC } from './kinds';
  import MapOverlay from './MapOverlay.svelte';
  import ScoreSelect from './ScoreSelect.svelte';

  const EXAMPLES = 12;

  let { description, change, id, seed, catalog }: Editing & { id: string; seed: number; catalog: ScoreDescription[] } =
    $props();

  const labelOf = (name: string): string => catalog.find((score) => score.id === name)?.label ?? name;

  // A string, which compares by value, so that the user's own choice of axes lasts until the design's scores change.
  const usual = $derived(
    JSON.stringify(
      [...new Set([...scoresUsed(description).filter((name) => name !== 'length'), LEXICAL, PHONOTACTIC])].slice(0, 2),
    ),
  );
  let axes = $derived(JSON.parse(usual) as string[]);

  const hasBoxes = $derived([...description.targets, ...description.factors].some(({ model }) => model));

  const map = query('design.map', () => ({ description: candidatesOnly(description), x: axes[0], y: axes[1] }));
  const preview = query('design.preview', () => ({ id, seed, description: { ...description, report: axes } }));
  const plot = $derived(map.value && densityPlot(map.value, [labelOf(map.value.x.name), labelOf(map.value.y.name)]));
</script>

<Card
  title="Map of the candidates"
  help={hasBoxes
    ? 'Drag a box or an edge, or tab to a handle and use the arrow keys (with Shift, both ends move). Numbers count the candidates inside; dots are the items chosen.'
    : 'Shading counts the candidates; dots are the items chosen.'}
  topic="design#the-map"
>
  {#if preview.error}
    <Notice kind={description.twins?.length === 0 ? 'info' : 'error'}>
      <span class="lines">{preview.error}</span>
    </Notice>
  {:else}
    <p class={['outcome', { muted: preview.loading }]} role="status" aria-busy={preview.loading}>
      {#if preview.value}
        <strong>{counted(preview.value.words.length, 'item')} can be had:</strong>
        <span class="ipa">{preview.value.words.slice(0, EXAMPLES).join(', ')}</span>
      {:else}
        Choosing items…
      {/if}
    </p>
  {/if}
  {#if !(map.error && preview.error)}
    <Loaded from={map}>
      {#snippet children(candidates)}
        {#if plot}
          <PlotView {plot} height={325} hideTitle>
            {#snippet overlay(frame)}
              <MapOverlay
                {description}
                {change}
                {frame}
                map={candidates}
                points={chosenPoints(candidates, preview.value)}
              />
            {/snippet}
          </PlotView>
        {/if}
        {#if candidates.sampled}<p class="muted small">
            The map shows a sample. Where a box holds too few, Blafe searches for more.
          </p>{/if}
      {/snippet}
    </Loaded>
  {/if}
  <div class="row fields">
    <Field label="Across">
      <ScoreSelect {catalog} value={axes[0]} onchange={(name) => (axes = [name, axes[1]])} />
    </Field>
    <Field label="Up"><ScoreSelect {catalog} value={axes[1]} onchange={(name) => (axes = [axes[0], name])} /></Field>
  </div>
</Card>

<style>
  .outcome {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .lines {
    white-space: pre-line;
  }
</style>
