<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { AttachedRecordings, Cutting } from '../../shared/api/stimuli';
  import { describeError } from '../../shared/errors';
  import type { NamedFile } from '../../shared/files';
  import { counted } from '../../shared/format';
  import { assignPieces, DEFAULT_PAUSE_MS, type Piece, type ScriptItem, type Span } from '../../shared/sound/pieces';
  import { call } from '../common/api';
  import Field from '../common/Field.svelte';
  import { saveFile } from '../common/files';
  import Notice from '../common/Notice.svelte';
  import NumberInput from '../common/NumberInput.svelte';
  import Waveform from './Waveform.svelte';

  interface Props {
    designId: string;
    file: NamedFile;
    script: ScriptItem[];
    cutting: Cutting;
    onclose: (attached?: AttachedRecordings) => void;
  }
  let { designId, file, script, cutting, onclose }: Props = $props();

  let pieces = $derived(cutting.pieces);
  let selected = $state(0);
  let pauseMs = $state(DEFAULT_PAUSE_MS);
  let failure = $state<string>();
  let waveform: Waveform;

  const { items, problem } = $derived(assignPieces(pieces, script));
  const spans = $derived(
    pieces.map((piece, place) => ({ ...piece, label: piece.isDropped ? 'dropped' : (items[place]?.spelling ?? '?') })),
  );
  const piece = $derived(pieces.at(selected));

  function select(place: number): void {
    selected = place;
    waveform.play(pieces[place]);
  }

  function change(changes: Partial<Piece>, place = selected): void {
    pieces = pieces.with(place, { ...pieces[place], ...changes });
    selected = place;
  }

  function add(span: Span): void {
    const added = { ...span, isDropped: false };
    pieces = [...pieces, added].sort((a, b) => a.start - b.start);
    selected = pieces.indexOf(added);
  }

  /** At the quietest moment of its middle half. */
  function split({ start, end }: Span): void {
    const perSecond = cutting.outline.length / cutting.seconds;
    const [from, to] = [0.25, 0.75].map((share) => Math.round((start + share * (end - start)) * perSecond));
    const middle = cutting.outline.subarray(from, to + 1);
    const cut = (from + middle.indexOf(middle.reduce((least, value) => Math.min(least, value), 1))) / perSecond;
    if (cut <= start || cut >= end) return;
    change({ end: cut });
    add({ start: cut, end });
  }

  function join(): void {
    change({ end: Math.max(pieces[selected].end, pieces[selected + 1].end) });
    pieces = pieces.toSpliced(selected + 1, 1);
  }

  /** A message of the page would lie behind this dialog. */
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    failure = await work().then(() => undefined, describeError);
  }

  const cutAgain = (ms: number): Promise<void> =>
    attempt(async () => {
      ({ pieces } = await call('stimuli.findCuts', { designId, file, pauseMs: (pauseMs = ms) }));
      selected = 0;
    });

  const exportGrid = (): Promise<void> =>
    attempt(async () =>
      saveFile(await call('stimuli.textGrid', { designId, name: file.name, seconds: cutting.seconds, pieces })),
    );

  const attach = (): Promise<void> =>
    attempt(async () => onclose(await call('stimuli.attachCuts', { designId, file, pieces })));
</script>

<!-- A stray Escape must not throw away cuts that were moved by hand. -->
<dialog
  aria-label="Cut a recording"
  oncancel={(event) => pieces === cutting.pieces || event.preventDefault()}
  {@attach (dialog) => dialog.showModal()}
  onclose={() => onclose()}
>
  <div class="stack">
    <div>
      <h2>Cut {file.name}</h2>
      <p class="muted small">
        The pieces are named in the order of the recording script. Click one to hear it. Drag its edges to move the
        cuts, or drag over a word that was missed.
      </p>
    </div>
    <Waveform
      bind:this={waveform}
      bytes={file.bytes}
      {cutting}
      {spans}
      {selected}
      onselect={select}
      onspan={(span, place) => (place === undefined ? add(span) : change(span, place))}
    />
    {#if piece}
      <div class="row">
        <label class="row">
          This piece is
          <select
            disabled={piece.isDropped}
            value={items[selected]?.id}
            onchange={({ currentTarget }) => change({ item: currentTarget.value })}
          >
            {#each script as { id, spelling, ipa } (id)}<option value={id}>{spelling} [{ipa}]</option>{/each}
          </select>
        </label>
        <button onclick={() => change({ isDropped: !piece.isDropped })}>{piece.isDropped ? 'Keep' : 'Drop'}</button>
        <button onclick={() => split(piece)}>Split</button>
        <button disabled={selected === pieces.length - 1} onclick={join}>Join with the next</button>
        <span class="spacer"></span>
        <span class="muted">{Math.round(1000 * (piece.end - piece.start))} ms</span>
      </div>
    {/if}
    <div class="row pieces" role="group" aria-label="Pieces">
      {#each spans as { label, isDropped }, place (place)}
        <button class={{ muted: isDropped }} aria-pressed={place === selected} onclick={() => select(place)}>
          {label}
        </button>
      {/each}
    </div>
    {#if failure}<Notice kind="error">{failure}</Notice>{/if}
    {#if problem}
      <Notice kind="warning">
        {problem} Find the first piece that is not its word. Drop a false start or a repeat, split or join pieces, or say
        which word it is.
      </Notice>
    {/if}
    <div class="row footer">
      <Field label="Shortest pause (ms)">
        <NumberInput min={60} max={5000} step={1} value={pauseMs} onchange={cutAgain} />
      </Field>
      <span class="spacer"></span>
      <button onclick={exportGrid}><Download size={16} />TextGrid</button>
      <button onclick={() => onclose()}>Cancel</button>
      <button class="primary" disabled={!!problem} onclick={attach}>
        Attach {counted(items.filter(Boolean).length, 'recording')}
      </button>
    </div>
  </div>
</dialog>

<style>
  dialog {
    width: min(1200px, 94vw);
    max-width: none;
    padding: 20px;
  }
  .pieces {
    --gap: 4px;
    max-height: 140px;
    overflow-y: auto;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .footer {
    align-items: end;
  }
</style>
