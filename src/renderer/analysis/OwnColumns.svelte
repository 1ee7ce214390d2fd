<script lang="ts">
  import type { Input } from '../../shared/api';
  import type { Setup } from '../../shared/api/analysis';
  import type { NamedFile } from '../../shared/files';
  import type { ColumnScore } from '../../shared/project/models';
  import { someNames } from '../../shared/format';
  import { act, call } from '../common/api';
  import Card from '../common/Card.svelte';
  import FileDrop from '../common/FileDrop.svelte';
  import { shownExperiment } from '../common/navigation.svelte';
  import Notice from '../common/Notice.svelte';
  import TextInput from '../common/TextInput.svelte';

  let { setup }: { setup: Setup } = $props();

  const uses = { lexical: 'A lexical score', phonotactic: 'A phonotactic score', other: 'Another kind of score' };

  let notes = $state<string[]>([]);
  const rows = $derived(
    setup.columns
      .filter(({ numeric }) => numeric)
      .map(({ name }) => ({ column: name, score: setup.own.find(({ column }) => column === name) })),
  );

  const absent = $derived(setup.own.filter(({ column }) => rows.every((row) => row.column !== column)));

  const isPool = $derived(shownExperiment()?.isPool);

  const save = (changes: Input<'analysis.saveColumn'>): void => void act('analysis.saveColumn', changes);

  function use(column: string, family: string, id?: string): void {
    if (family) save({ column, family: family as ColumnScore['family'] });
    else if (id) void act('score.remove', { id });
  }

  async function open(files: NamedFile[]): Promise<void> {
    notes = [];
    for (const file of files) {
      const added = await call('analysis.importScores', { file });
      notes.push([...added.notes, 'Check below what each score is, and what a higher value means.'].join(' '));
    }
  }
</script>

<Card
  title="Your own model"
  help="Any column of numbers can be a score. Add a table of words and scores, or the output of the UCLA Phonotactic Learner or the UCI Phonotactic Calculator as it is."
  topic="analysis#your-own-model"
>
  {#snippet actions()}
    {#if isPool}
      <span class="muted small">A pool has the scores that all its experiments have.</span>
    {:else}
      <FileDrop compact multiple label="Drop or open a file of scores" onfiles={open} />
    {/if}
  {/snippet}
  {#each notes as note, index (index)}<Notice>{note}</Notice>{/each}
  {#if absent.length > 0}
    <Notice>
      These items have no values for {someNames(absent.map(({ name }) => name))}. A file of scores must be added to each
      experiment.
    </Notice>
  {/if}
  {#if rows.length > 0}
    <div class="grid">
      {#each ['Column', 'It is', 'A higher value is', 'Name'] as heading (heading)}
        <span class="muted small" aria-hidden="true">{heading}</span>
      {/each}
      {#each rows as { column, score } (column)}
        <span class="column">{column}</span>
        <select
          aria-label="{column} is"
          value={score?.family ?? ''}
          onchange={({ currentTarget }) => use(column, currentTarget.value, score?.id)}
        >
          <option value="">Not a score</option>
          {#each Object.entries(uses) as [value, label] (value)}<option {value}>{label}</option>{/each}
        </select>
        {#if score}
          <select
            aria-label="A higher {column} is"
            value={String(score.higherIsWorse)}
            onchange={({ currentTarget }) => save({ column, higherIsWorse: currentTarget.value === 'true' })}
          >
            <option value="false">More wordlike</option>
            <option value="true">Less wordlike</option>
          </select>
          <div>
            <TextInput
              aria-label="Name of {column}"
              size={28}
              required
              value={score.name}
              onchange={(name) => save({ column, name })}
            />
          </div>
        {/if}
      {/each}
    </div>
  {/if}
</Card>

<style>
  .grid {
    display: grid;
    grid-template-columns: fit-content(36%) auto auto 1fr;
    align-items: center;
    gap: 6px 16px;
  }
  .column {
    grid-column: 1;
    overflow-wrap: anywhere;
  }
</style>
