<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import type { DeliveryView } from '../../shared/api/stimuli';
  import { counted } from '../../shared/format';
  import type { Delivery } from '../../shared/project/delivery';
  import { act } from '../common/api';
  import Card from '../common/Card.svelte';
  import Field from '../common/Field.svelte';
  import { fieldsAreInUse } from '../common/fields';
  import { saveFile } from '../common/files';
  import Loaded from '../common/Loaded.svelte';
  import Notice from '../common/Notice.svelte';
  import { query } from '../common/query.svelte';
  import TextInput from '../common/TextInput.svelte';
  import CourseCard from './CourseCard.svelte';
  import ListsCard from './ListsCard.svelte';
  import Preview from './Preview.svelte';
  import QuestionnaireCard from './QuestionnaireCard.svelte';
  import SoundCard from './SoundCard.svelte';
  import TaskCard from './TaskCard.svelte';
  import WordingCard from './WordingCard.svelte';

  let { designId }: { designId: string } = $props();

  const delivery = query('stimuli.view', () => ({ designId }));

  // Set here at once and again when the project answers, so that two quick changes do not undo each other.
  let stored = $derived(delivery.value?.settings);
  let preview = $state<string>();

  async function change(changes: Partial<Delivery>): Promise<void> {
    stored = stored && { ...stored, ...changes };
    await act('stimuli.set', { designId, settings: { ...stored } });
    delivery.refresh();
  }

  /** Words that are to be typed are always heard. The stored choice stays, for the other tasks. */
  function ahead(view: DeliveryView): DeliveryView {
    const settings = stored ?? view.settings;
    return { ...view, settings: view.procedure === 'heard' ? { ...settings, presentation: 'audio' } : settings };
  }
</script>

{#snippet exports(view: DeliveryView, areReadyMade: boolean)}
  {#each view.platforms.filter(({ isReadyMade }) => isReadyMade === areReadyMade) as { id, label, help, unable } (id)}
    <div class="platform">
      <div class="spacer">
        <h3>{label}</h3>
        <p class="muted small">{unable ?? help}</p>
        {#if id === 'datapipe'}
          <div class="setting">
            <Field label="DataPipe’s experiment ID">
              <TextInput
                pattern={'\\w{1,64}'}
                title="The letters and digits that DataPipe shows"
                value={view.settings.dataPipeId}
                onchange={(dataPipeId) => change({ dataPipeId })}
              />
            </Field>
          </div>
        {/if}
      </div>
      <button
        aria-label="Export: {label}"
        disabled={!!view.problem || !!unable || (areReadyMade && !!view.missingSounds)}
        onclick={async () => fieldsAreInUse() && saveFile(await act('stimuli.export', { designId, platform: id }))}
      >
        <Download size={16} />Export
      </button>
    </div>
  {/each}
{/snippet}

<Loaded from={delivery}>
  {#snippet children(loaded)}
    {const view = $derived(ahead(loaded))}
    <div class="columns">
      <div class="stack settings">
        <TaskCard {view} {change} />
        <ListsCard {view} {change} />
        <SoundCard {designId} {view} {change} />
        <WordingCard {view} {change} />
        <QuestionnaireCard {view} {change} />
        <CourseCard {view} {change} />
      </div>
      <div class="stack">
        <Card
          title="Run it"
          help="The ready-made experiment needs no programming. Choose where its results go."
          topic="experiments#the-ready-made-experiment"
        >
          {#snippet actions()}
            <button
              disabled={!!view.problem}
              onclick={async () =>
                (preview = fieldsAreInUse() ? await act('stimuli.preview', { designId }) : undefined)}
            >
              <Play size={16} />Preview
            </button>
          {/snippet}
          {#if view.problem}
            <Notice kind="warning">Nothing can be exported yet. The reason is under Lists.</Notice>
          {:else if view.missingSounds}
            <Notice kind="warning">
              {counted(view.unrecorded.length, 'item has', 'items have')} no recording. Add the recordings under Sound, and
              then export.
            </Notice>
          {:else if view.recorded > 0 && view.settings.presentation === 'text'}
            <Notice kind="warning">
              The words are presented as text, so the recordings are left out. Choose Audio or Both under Sound.
            </Notice>
          {/if}
          {@render exports(view, true)}
        </Card>
        <Card
          title="Or use your own platform"
          help="Every export carries each item’s id, so that results find their way back."
          topic="experiments#platforms"
        >
          {#if view.missingSounds}<Notice>{view.missingSounds}</Notice>{/if}
          {@render exports(view, false)}
        </Card>
      </div>
    </div>
  {/snippet}
</Loaded>
{#if preview}<Preview page={preview} onclose={() => (preview = undefined)} />{/if}

<style>
  /* A message that appears under a field must not move the button that is being pressed beside it. */
  .settings {
    overflow-anchor: none;
  }
  .platform {
    display: flex;
    align-items: center;
    gap: 16px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
  .setting {
    max-width: 220px;
    margin-top: 6px;
  }
</style>
