<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { columnWidths } from '../../shared/figures/figure';
  import type { Plot } from '../../shared/figures/plot';
  import { presetsFor } from '../../shared/figures/presets';
  import { shortened } from '../../shared/format';
  import { figureSchema, type Figure, MAX_FIGURE_NAME } from '../../shared/project/figures';
  import { toast } from '../common/activity.svelte';
  import Card from '../common/Card.svelte';
  import EmptyState from '../common/EmptyState.svelte';
  import { query } from '../common/query.svelte';
  import { remembered } from '../common/remembered.svelte';
  import FigurePreview from './FigurePreview.svelte';
  import PanelList from './PanelList.svelte';
  import { figureSettings } from './settings.svelte';
  import SizeForm from './SizeForm.svelte';

  let { plots }: { plots: Plot[] } = $props();

  const settings = figureSettings();
  const chosen = remembered('figures.chosen', 0);
  const figures = $derived(settings.current?.figures ?? []);
  const index = $derived(Math.min(chosen.current, figures.length - 1));
  const presets = $derived(presetsFor(plots));

  const paper = query('paper.text', () => (settings.current && figures.length === 0 ? {} : undefined));
  const cited = $derived(
    (paper.value?.figures ?? [])
      .filter(({ number }) => !number.startsWith('S'))
      .map((figure) => figureSchema.parse({ ...figure, name: shortened(figure.name, MAX_FIGURE_NAME) })),
  );

  function add(figure: Figure): void {
    chosen.current = figures.length;
    void settings.change({ figures: [...figures, figure] });
  }

  function addBlank(): void {
    const panels = plots.slice(0, 1).map(({ id }) => ({ plot: id }));
    add(figureSchema.parse({ name: `Figure ${figures.length + 1}`, panels, width: columnWidths.single }));
  }

  function remove(): void {
    toast(`Deleted “${figures[index].name}”. Undo brings it back.`);
    void settings.change({ figures: figures.toSpliced(index, 1) });
  }

  function update(changes: Partial<Figure>, typedIn?: string): void {
    void settings.change(
      { figures: figures.with(index, { ...figures[index], ...changes }) },
      typedIn && `figure ${index} ${typedIn}`,
    );
  }
</script>

{#snippet starters()}
  {#each presets as { label, help, figure } (label)}
    <button disabled={!figure} title={help} onclick={() => figure && add(figure)}><Plus size={15} />{label}</button>
  {/each}
  <button disabled={plots.length === 0} onclick={addBlank}><Plus size={15} />New figure</button>
{/snippet}

{#if settings.current && figures.length === 0}
  <EmptyState
    title="No figure of your own yet"
    text="Until you make one, the paper cites ready-made figures. Edit those, or arrange any of the project’s plots as lettered panels."
  >
    <button class="primary" disabled={cited.length === 0} onclick={() => settings.change({ figures: cited })}>
      Edit the paper’s {cited.length > 1 ? 'figures' : 'figure'}
    </button>
    {@render starters()}
  </EmptyState>
{:else if settings.current}
  {const figure = $derived(figures[index])}
  <div class="row">
    <select
      aria-label="Figure"
      value={index}
      onchange={({ currentTarget }) => (chosen.current = currentTarget.selectedIndex)}
    >
      {#each figures as { name }, value (value)}<option {value}>{value + 1}. {name}</option>{/each}
    </select>
    <button class="icon" aria-label="Delete this figure" title="Delete this figure" onclick={remove}>
      <Trash size={16} />
    </button>
    <span class="spacer"></span>
    {@render starters()}
  </div>
  <div class="editor">
    <div class="stack">
      <Card title="Panels"><PanelList {figure} {plots} {update} /></Card>
      <Card title="Size and style" topic="figures#panels">
        <SizeForm {figure} section={settings.current} {update} change={settings.change} />
      </Card>
    </div>
    <div class="preview"><FigurePreview {figure} {plots} unit={settings.current.unit} {update} /></div>
  </div>
{/if}

<style>
  select {
    max-width: 340px;
  }
  .editor {
    display: grid;
    grid-template-columns: clamp(330px, 37%, 460px) minmax(0, 1fr);
    align-items: start;
    gap: 16px;
  }
  .preview {
    position: sticky;
    top: 8px;
  }
</style>
