<script lang="ts">
  import { onMount } from 'svelte';
  import type { NamedFile } from '../../shared/files';
  import { counted } from '../../shared/format';
  import { toast } from '../common/activity.svelte';
  import { act, call } from '../common/api';
  import { host } from '../common/host.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { navigate, place } from '../common/navigation.svelte';
  import { query } from '../common/query.svelte';
  import { remembered } from '../common/remembered.svelte';
  import Screen from '../common/Screen.svelte';
  import Wizard from '../common/Wizard.svelte';
  import CodesNotice from './CodesNotice.svelte';
  import ColumnsStep from './ColumnsStep.svelte';
  import { attemptOf, type Draft } from './draft';
  import ExclusionsStep from './ExclusionsStep.svelte';
  import FilesStep from './FilesStep.svelte';
  import FirstLookStep from './FirstLookStep.svelte';
  import FormerIdsNotice from './FormerIdsNotice.svelte';
  import GroupsCard from './GroupsCard.svelte';
  import HeardStep from './HeardStep.svelte';
  import ImportedCard from './ImportedCard.svelte';
  import ItemsStep from './ItemsStep.svelte';
  import StoredScale from './StoredScale.svelte';

  const [FILES, COLUMNS, ITEMS] = [0, 1, 2];

  const step = place('ratings.step', FILES);
  const draft = remembered<Draft | undefined>('ratings.draft', undefined);
  const overview = query('ratings.overview', () => ({}));
  const preview = query('ratings.preview', () => draft.current && attemptOf(draft.current));

  const steps = $derived([
    'Files',
    'Columns',
    'Items',
    ...(overview.value?.hasTyped ? ['Heard'] : []),
    'Exclusions',
    'First look',
  ]);
  const fit = $derived(preview.value?.fit);
  const blocked = $derived.by(() => {
    if (!draft.current) return overview.value ? undefined : 'Drop a file to begin.';
    if (step.current !== COLUMNS) return undefined;
    if (preview.error) return 'The files cannot be read this way.';
    if (!preview.value) return 'Reading…';
    if (preview.value.question) return 'Answer the question above.';
    if (fit === 'unrelated' && draft.current.replace === undefined) return 'Choose whether to add or replace.';
    if (preview.value.questions.some(({ answer }) => !answer)) return 'Answer the question above.';
    return preview.value.result?.rows.length ? undefined : 'No row gives a rating yet.';
  });

  $effect(() => {
    // Means and single ratings cannot be mixed, so replacing is the only way on. The button says so.
    if (draft.current && fit === 'incompatible') draft.current.replace = true;
  });
  $effect(() => {
    // As after Undo.
    if (overview.value === null && !overview.loading)
      step.current = Math.min(step.current, draft.current ? COLUMNS : FILES);
  });

  // The workbench holds the draft with its files, so that a reload finds both again.
  const opening = host.status?.opening ?? 0;
  let isHeld = false;
  $effect(() => {
    const kept = draft.current && { ...attemptOf(draft.current), replace: draft.current.replace };
    if (kept || isHeld) void call('ratings.keepDraft', { opening, draft: kept ?? null }).catch(() => {});
    isHeld = !!kept;
  });
  onMount(async () => {
    const held = draft.current ? null : await act('ratings.draft', { opening });
    if (held && !draft.current) [draft.current, step.current] = [held, COLUMNS];
  });

  async function upload(files: NamedFile[]): Promise<void> {
    const uploaded = await call('ratings.upload', { files });
    preview.value = undefined;
    draft.current = { uploaded, batch: 0, choices: {} };
    step.current = COLUMNS;
  }

  async function onnext(from: number): Promise<boolean> {
    if (from !== COLUMNS || !draft.current) return true;
    const { uploaded, batch } = draft.current;
    const noun = preview.value?.task.noun ?? 'rating';
    const account = await act('ratings.import', attemptOf(draft.current));
    if (!account) return false;
    toast(account.added > 0 ? `Imported ${counted(account.added, noun)}.` : `The project already had these ${noun}s.`);
    overview.loading = true;
    // Files of another kind, dropped at the same time, are mapped next.
    const next = uploaded.batches.findIndex((other, index) => index > batch && !other.isSheet);
    preview.value = undefined;
    draft.current = next < 0 ? undefined : { uploaded, batch: next, choices: {} };
    return next < 0;
  }
</script>

<Screen title="Ratings" lead="Drop in what the platform exported, confirm what you see, and get clean data.">
  <Wizard
    {steps}
    bind:step={step.current}
    furthest={draft.current ? COLUMNS : overview.value ? Infinity : FILES}
    nextLabel={step.current === COLUMNS && draft.current
      ? draft.current.replace
        ? 'Replace the ratings'
        : 'Import'
      : 'Next'}
    {blocked}
    {onnext}
    finishLabel="Analyze"
    onfinish={() => navigate('analysis')}
  >
    {#if step.current === FILES}
      {#if overview.value?.hasFormerIds}<FormerIdsNotice />{/if}
      <FilesStep overview={overview.value} onfiles={upload} />
    {:else if step.current === COLUMNS && draft.current}
      {#if preview.value?.coded}<CodesNotice count={preview.value.coded} draft={draft.current} />{/if}
      <ColumnsStep
        bind:draft={draft.current}
        {preview}
        overview={overview.value}
        oncancel={() => ((draft.current = undefined), (step.current = FILES))}
      />
    {:else}
      <Loaded from={overview}>
        {#snippet children(summary)}
          {#if summary && step.current === COLUMNS}
            {#if summary.task.holds === 'rating'}<StoredScale overview={summary} />{/if}
            <ImportedCard overview={summary} />
          {:else if summary && step.current === ITEMS}
            <ItemsStep overview={summary} />
          {:else if summary && steps[step.current] === 'Heard'}
            <HeardStep overview={summary} />
          {:else if summary && steps[step.current] === 'Exclusions'}
            {#if summary.level === 'trials'}<GroupsCard overview={summary} />{/if}
            <ExclusionsStep overview={summary} />
          {:else if summary}
            <FirstLookStep overview={summary} />
          {/if}
        {/snippet}
      </Loaded>
    {/if}
  </Wizard>
</Screen>
