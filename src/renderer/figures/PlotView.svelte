<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { PlotFrame } from '../../shared/figures/frame';
  import { rowHeightOf } from '../../shared/figures/grid';
  import { pick, wordPositions, type Pick } from '../../shared/figures/pick';
  import type { Plot } from '../../shared/figures/plot';
  import { drawPlot, fittingHeight, svgRoot } from '../../shared/figures/render';
  import { contains, rectangle, type Point } from '../../shared/figures/svg';
  import { call } from '../common/api';
  import { pointer } from '../common/pointer.svelte';
  import { figureChoices } from './export-choices';
  import ExportMenu from './ExportMenu.svelte';
  import Tooltip from './Tooltip.svelte';

  /** In pixels: room for the export button, an em of a row of categories, and the title and axis around the rows. */
  const BUTTON = 26;
  const ROW_EM = 15;
  const AROUND_ROWS = 100;

  interface Props {
    plot: Plot;
    /** In pixels. By default 320, or what the categories on y need. Long labels may add to it. */
    height?: number;
    /** Where a card around the plot already says what it shows. Exports keep the title. */
    hideTitle?: boolean;
    onpick?: (word: string) => void;
    /** SVG elements drawn over the plot, in pixels. Give `pointer-events: all` to those that can be dragged. */
    overlay?: Snippet<[PlotFrame]>;
  }
  let { plot, height, hideTitle = false, onpick, overlay }: Props = $props();

  let width = $state(0);
  let picked = $state.raw<Pick>();

  const rows = $derived(plot.y.categories?.length);
  const shown = $derived(hideTitle ? { ...plot, title: '' } : plot);
  const asked = $derived({
    width: Math.max(200, width),
    height: height ?? (rows ? Math.min(720, AROUND_ROWS + ROW_EM * rowHeightOf(plot) * Math.max(3, rows)) : 320),
    palette: 'screen' as const,
    headerInset: BUTTON,
  });
  const options = $derived(width > 0 ? { ...asked, height: fittingHeight(shown, asked) } : asked);
  const drawing = $derived(width > 0 ? drawPlot(shown, options) : undefined);
  const positions = $derived(drawing ? wordPositions(plot, drawing.frame) : undefined);
  const highlighted = $derived((pointer.word !== undefined && positions?.get(pointer.word)) || []);
  const choices = figureChoices((format) => call('paper.exportPlot', { plot: $state.snapshot(plot), format }));

  // What was under the pointer goes with its drawing.
  $effect(() => {
    void drawing;
    return () => untrack(() => point(undefined));
  });

  function point(at: Point | undefined): void {
    const before = picked;
    picked = at && drawing && contains(drawing.frame.area, at) ? pick(plot, drawing.frame, at) : undefined;
    if (picked?.word !== before?.word) pointer.word = picked?.word;
  }

  function onpointermove({
    clientX,
    clientY,
    buttons,
    currentTarget,
  }: PointerEvent & { currentTarget: Element }): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    point(buttons === 0 ? [clientX - left, clientY - top] : picked?.at);
  }

  /** The arrow keys walk through the words from left to right. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.altKey || event.metaKey) return;
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === 'Enter' && picked?.word !== undefined) onpick?.(picked.word);
    if (!move || !positions?.size) return;
    const words = [...positions].sort(([, [a]], [, [b]]) => a[0] - b[0]);
    const [word, [at]] =
      words.at((words.findIndex(([word]) => word === picked?.word) + move) % words.length) ?? words[0];
    point(at);
    // Words may share a point.
    picked &&= { ...picked, word };
    pointer.word = word;
    event.preventDefault();
  }
</script>

<figure bind:clientWidth={width} style:height="{options.height}px" aria-label={plot.title}>
  {#if drawing}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (its words are reached by the arrow keys) -->
    <div
      role="group"
      aria-label={positions?.size ? 'Words in the plot; use the arrow keys' : undefined}
      tabindex={positions?.size ? 0 : undefined}
      class={{ pickable: onpick && picked?.word !== undefined }}
      {onpointermove}
      {onkeydown}
      onpointerleave={() => point(undefined)}
      onblur={() => point(undefined)}
      onclick={() => picked?.word !== undefined && onpick?.(picked.word)}
    >
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- the renderer escapes all text -->
      {@html svgRoot(drawing.markup, plot.title, options)}
      <svg class="overlay" width={options.width} height={options.height}>
        {#if picked?.box}<path d={rectangle(picked.box)} class="ring" />{/if}
        {#each picked && !picked.box && picked.word === undefined ? [picked.at] : highlighted as [cx, cy], index (index)}
          <circle {cx} {cy} r="6" class="ring" />
        {/each}
        {@render overlay?.(drawing.frame)}
      </svg>
    </div>
    {#if picked}
      <Tooltip at={picked.at} {width} title={picked.word} facts={picked.facts} />
    {:else if highlighted.length > 0}
      <Tooltip at={highlighted[0]} {width} title={pointer.word} facts={[]} />
    {/if}
    <span class="export"><ExportMenu label="Export {plot.title}" look="icon" {choices} /></span>
  {/if}
</figure>

<style>
  figure {
    position: relative;
    flex: none;
    width: 100%;
    min-width: 0;
  }
  div,
  .overlay {
    position: absolute;
    inset: 0;
  }
  /* Its own layer, so that pointing never paints the plot under it again. */
  .overlay {
    overflow: visible;
    pointer-events: none;
    will-change: transform;
  }
  .pickable {
    cursor: pointer;
  }
  .ring {
    fill: none;
    stroke: var(--text);
    stroke-width: 1.75;
  }
  .export {
    position: absolute;
    top: -4px;
    right: -4px;
  }
</style>
