<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatCell } from '../../shared/format';
  import { clamp } from '../../shared/numbers';
  import { type Sort, sortedRows } from '../../shared/sort-rows';
  import { type Cell, type Column, isNumeric, type Table } from '../../shared/table';
  import { pointer } from './pointer.svelte';
  import { shownOrders } from './shown-order';

  const ROW_HEIGHT = 32;
  /** Longer tables draw only the rows in view. */
  const DRAWN_WHOLE = 200;
  const OVERSCAN = 10;

  interface Props {
    table: Table;
    /** In pixels; longer tables scroll. */
    maxHeight?: number;
    /** The key of the column whose words link the table to the charts. */
    wordColumn?: string;
    /** Makes rows clickable. It gets the row's index in `table.rows`. */
    onpick?: (row: number) => void;
    picked?: number;
    /** Draws the cells instead; `text` is what would be shown. Keep to one line. */
    cell?: Snippet<[{ column: Column; value: Cell; text: string; row: number }]>;
    /** Buttons at the end of each row. */
    rowActions?: Snippet<[number]>;
  }
  let { table, maxHeight = 440, wordColumn, onpick, picked, cell, rowActions }: Props = $props();

  let sort = $state.raw<Sort>();
  /** Sorting a long table takes a moment, so its heading shows the new arrow first. */
  let applied = $state.raw<Sort>();
  let scrollTop = $state(0);
  let focusedRow = $state<number>();

  const indexOf = (key?: string): number => table.columns.findIndex((column) => column.key === key);
  const wordIndex = $derived(indexOf(wordColumn));
  const order = $derived(
    applied && indexOf(applied.key) >= 0 ? sortedRows(table.rows, indexOf(applied.key), applied.direction) : undefined,
  );
  $effect(() => {
    const { id } = table;
    if (!applied || !order) return;
    shownOrders.set(id, { sort: applied, order });
    return () => shownOrders.delete(id);
  });
  const count = $derived(table.rows.length);
  const windowed = $derived(count > DRAWN_WHOLE);
  const drawn = $derived(windowed ? Math.min(count, Math.ceil(maxHeight / ROW_HEIGHT) + 2 * OVERSCAN) : count);
  const first = $derived(clamp(Math.floor(scrollTop / ROW_HEIGHT) - OVERSCAN, 0, count - drawn));
  const visible = $derived(Array.from({ length: drawn }, (_, offset) => order?.[first + offset] ?? first + offset));
  /** Tab stops at one row and its buttons, and the arrow keys reach the others. */
  const tabStop = $derived(
    focusedRow !== undefined && visible.includes(focusedRow) ? focusedRow : visible[first > 0 ? OVERSCAN : 0],
  );

  const wordAt = (row: number): string | undefined => (wordIndex < 0 ? undefined : String(table.rows[row][wordIndex]));

  /** Ascending, descending, and back to the table's own order. */
  function toggleSort(key: string): void {
    if (sort?.key !== key) sort = { key, direction: 1 };
    else sort = sort.direction === 1 ? { key, direction: -1 } : undefined;
    if (windowed) requestAnimationFrame(() => setTimeout(() => (applied = sort)));
    else applied = sort;
  }

  function placeButtonsInTabOrder(actions: HTMLElement, row: number): void {
    for (const button of actions.querySelectorAll('button')) button.tabIndex = row === tabStop ? 0 : -1;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, row: number): void {
    const isOnRow = event.target === event.currentTarget;
    if (!isOnRow && !(event.target as Element).closest('.actions')) return;
    const { nextElementSibling, previousElementSibling } = event.currentTarget;
    if (isOnRow && (event.key === 'Enter' || event.key === ' ')) onpick?.(row);
    else if (event.key === 'ArrowDown') (nextElementSibling as HTMLElement | null)?.focus();
    else if (event.key === 'ArrowUp') (previousElementSibling as HTMLElement | null)?.focus();
    else return;
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard's focus) -->
<div
  class="scroller"
  role="group"
  aria-label={table.title}
  tabindex="0"
  style:max-height="{maxHeight}px"
  onscroll={(event) => (scrollTop = event.currentTarget.scrollTop)}
>
  <table class={{ windowed }} aria-label={table.title} aria-rowcount={count + 1} style:--row="{ROW_HEIGHT}px">
    <thead>
      <tr>
        {#each table.columns as column, index (index)}
          {const direction = $derived(sort?.key === column.key ? sort.direction : undefined)}
          <th
            class={{ numeric: isNumeric(column) }}
            aria-sort={direction && (direction === 1 ? 'ascending' : 'descending')}
          >
            <button class={column.tone} title={column.help} onclick={() => toggleSort(column.key)}>
              {column.label ?? column.key}{#if direction}<span aria-hidden="true">
                  {direction === 1 ? '↑' : '↓'}
                </span>{/if}
            </button>
          </th>
        {/each}
        {#if rowActions}<th class="actions"><span class="visually-hidden">Actions</span></th>{/if}
      </tr>
    </thead>
    <tbody onpointerleave={() => wordIndex >= 0 && (pointer.word = undefined)}>
      {#if windowed}<tr aria-hidden="true" style:height="{first * ROW_HEIGHT}px"></tr>{/if}
      {#each visible as row, offset (row)}
        <tr
          class={{ pickable: onpick, marked: row === picked || (wordIndex >= 0 && pointer.word === wordAt(row)) }}
          aria-rowindex={first + offset + 2}
          tabindex={(onpick ?? rowActions) && (row === tabStop ? 0 : -1)}
          onfocusin={() => (focusedRow = row)}
          onpointerenter={() => wordIndex >= 0 && (pointer.word = wordAt(row))}
          onfocus={() => wordIndex >= 0 && (pointer.word = wordAt(row))}
          onclick={({ target }) => (target as Element).closest('button, input, select, a, label') || onpick?.(row)}
          onkeydown={(event) => onkeydown(event, row)}
        >
          {#each table.columns as column, index (index)}
            {const value = $derived(table.rows[row][index])}
            {const text = $derived(formatCell(value, column))}
            <td class={{ numeric: isNumeric(column), ipa: column.format === 'ipa', long: text.length > 40 }}>
              {#if cell}{@render cell({ column, value, text, row })}{:else}{text}{/if}
            </td>
          {/each}
          {#if rowActions}<td class="numeric actions" {@attach (actions) => placeButtonsInTabOrder(actions, row)}>
              {@render rowActions(row)}
            </td>{/if}
        </tr>
      {/each}
      {#if windowed}<tr aria-hidden="true" style:height="{(count - first - drawn) * ROW_HEIGHT}px"></tr>{/if}
    </tbody>
  </table>
</div>
{#if table.note}<p class="muted small">{table.note}</p>{/if}

<style>
  .scroller {
    position: relative;
    overflow: auto;
    overflow-anchor: none;
    scroll-padding-top: 40px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--surface);
  }
  table {
    width: 100%;
    font-size: 13px;
  }
  th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 0;
    background: var(--surface);
    vertical-align: bottom;
  }
  th button {
    justify-content: start;
    width: 100%;
    padding: 4px 10px;
    border: 0;
    border-radius: 0;
    font-weight: inherit;
    line-height: 1.25;
    white-space: normal;
    text-align: inherit;
    outline-offset: -2px;
  }
  th.numeric button {
    justify-content: end;
  }
  td {
    height: var(--row);
    padding-block: 0;
    white-space: nowrap;
  }
  table:not(.windowed) .long {
    min-width: 260px;
    padding-block: 4px;
    white-space: normal;
  }
  tr {
    background: var(--surface);
  }
  tbody tr:last-child td {
    border-bottom: 0;
  }
  .numeric {
    text-align: right;
  }
  /* The buttons stay in reach when the table is wider than its box. */
  .actions {
    position: sticky;
    right: 0;
    width: 1px;
    background: inherit;
    box-shadow: inset 1px 0 var(--line);
    line-height: 1;
  }
  .pickable {
    cursor: pointer;
    outline-offset: -2px;
  }
  .pickable:hover,
  .marked {
    background: var(--accent-soft);
  }
</style>
