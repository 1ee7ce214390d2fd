<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { ProjectStatus } from '../../shared/api/project';
  import { act } from '../common/api';
  import { experimentAreas, navigation } from '../common/navigation.svelte';
  import ExperimentMenu from '../experiments/ExperimentMenu.svelte';
  import { commands, downloadCopy, retrace } from './commands';

  let { status }: { status: ProjectStatus } = $props();

  const savingLabels = { untouched: 'No changes yet', saving: 'Saving…', saved: 'Saved', failed: 'Not saved' };
  const name = $derived(status.name);

  async function rename(field: HTMLInputElement): Promise<void> {
    if (field.value.trim()) await act('project.rename', { name: field.value });
    field.value = name;
  }
</script>

<header class="row">
  <input
    aria-label="Project name"
    title="Rename the project"
    maxlength="120"
    value={name}
    onchange={(event) => rename(event.currentTarget)}
  />
  {#if experimentAreas.includes(navigation.screen)}<ExperimentMenu experiments={status.experiments} />{/if}
  <span class="muted small" title={status.path}>{savingLabels[status.saving]}</span>
  <span class="spacer"></span>
  <button
    class="icon"
    aria-label="Undo"
    title={status.undo ? `Undo: ${status.undo}` : 'Nothing to undo'}
    disabled={!status.undo}
    onclick={() => retrace('undo')}
  >
    <Undo size={16} />
  </button>
  <button
    class="icon"
    aria-label="Redo"
    title={status.redo ? `Redo: ${status.redo}` : 'Nothing to redo'}
    disabled={!status.redo}
    onclick={() => retrace('redo')}
  >
    <Redo size={16} />
  </button>
  {#if status.saving === 'untouched'}<button class="quiet" onclick={commands.save}>Save project</button>{/if}
  {#if status.hasDialogs}
    <button class="quiet" onclick={commands.saveAs}>Save as…</button>
  {:else}
    <button class="quiet" onclick={downloadCopy}>
      <Download size={16} />Download a copy
    </button>
  {/if}
</header>

<style>
  header {
    padding: 6px 16px 6px 19px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  header input[aria-label] {
    field-sizing: content;
    min-width: 80px;
    max-width: 30%;
    font-weight: 600;
  }
  header input[aria-label]:not(:hover, :focus) {
    border-color: transparent;
  }
</style>
