<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Mic from '@lucide/svelte/icons/mic';
  import type { ComponentProps } from 'svelte';
  import type { AttachedRecordings } from '../../shared/api/stimuli';
  import { InputError } from '../../shared/errors';
  import type { NamedFile } from '../../shared/files';
  import { counted, someOf } from '../../shared/format';
  import { act, attempt, call } from '../common/api';
  import Card from '../common/Card.svelte';
  import { confirmed } from '../common/confirm.svelte';
  import Field from '../common/Field.svelte';
  import FileDrop from '../common/FileDrop.svelte';
  import { saveFile } from '../common/files';
  import Notice from '../common/Notice.svelte';
  import Segmented from '../common/Segmented.svelte';
  import Booth from './Booth.svelte';
  import { type Microphone, openMicrophone, readable } from './browser-sound';
  import Cutter from './Cutter.svelte';
  import type { Editing } from './editing';

  const NAMED = 8;

  let { designId, view, change }: Editing & { designId: string } = $props();
  let outcome = $state.raw<AttachedRecordings>();
  let microphone = $state.raw<Microphone>();
  let long = $state.raw<Pick<ComponentProps<typeof Cutter>, 'file' | 'script' | 'cutting'>>();

  const presentations = [
    { value: 'text', label: 'Text' },
    { value: 'audio', label: 'Audio' },
    { value: 'both', label: 'Both' },
  ] as const;

  async function attach(files: NamedFile[]): Promise<void> {
    outcome = await call('stimuli.attachRecordings', { designId, files: await Promise.all(files.map(readable)) });
  }

  async function cut(files: NamedFile[]): Promise<void> {
    const textGrid = files.find(({ name }) => /\.textgrid$/i.test(name));
    const sounds = files.filter((file) => file !== textGrid);
    if (sounds.length !== 1) throw new InputError('Drop one recording, together with its TextGrid if it has one.');
    const file = await readable(sounds[0]);
    const cutting = await call('stimuli.findCuts', { designId, file, textGrid });
    long = { file, cutting, script: await call('stimuli.prompts', { designId }) };
  }

  async function remove(): Promise<void> {
    const title = `Remove ${counted(view.recorded, 'recording')}?`;
    const text = 'This design will have none. Other designs keep theirs, and Undo brings these back.';
    if (await confirmed({ title, text, action: 'Remove' })) await act('stimuli.removeRecordings', { designId });
  }
</script>

{#snippet listed(heading: string, reasons: string[] = [])}
  {#if reasons.length > 0}
    <Notice kind="warning">
      {heading}
      <ul>
        {#each reasons as reason, index (index)}<li>{reason}</li>{/each}
      </ul>
    </Notice>
  {/if}
{/snippet}

<Card title="Sound" help="Heard words leave no doubt about how a spelling is read." topic="sound">
  {#if view.procedure !== 'heard'}<Segmented
      label="Present the words as"
      options={presentations}
      value={view.settings.presentation}
      onchange={(presentation) => change({ presentation })}
    />{/if}
  {#if view.settings.presentation !== 'text' || view.recorded > 0}
    <Field
      label="Carrier sentence"
      hint="Optional, as in “Say ___ again.” Participants hear all that a recording holds, so they would hear the sentence."
    >
      <input
        placeholder="None: each word is said alone"
        value={view.settings.carrier}
        onchange={(event) => change({ carrier: event.currentTarget.value })}
      />
    </Field>
    <div class="row">
      {#each ['docx', 'xlsx'] as const as format (format)}
        <button onclick={async () => saveFile(await act('stimuli.recordingScript', { designId, format }))}>
          <Download size={16} />Recording script ({format})
        </button>
      {/each}
    </div>
    <p class="muted small">
      Record word by word here, or read the script aloud in its order, with a pause after each word, and let Blafe cut
      it. Blafe trims the recordings and makes them equally loud.
    </p>
    <div class="row">
      <button onclick={async () => (microphone ??= await attempt(openMicrophone))}><Mic size={16} />Record here</button>
      <FileDrop compact multiple label="Cut one long recording" onfiles={cut} />
    </div>
    <FileDrop
      multiple
      label="Attach recordings"
      hint="Drop a folder with one file for each word. Each is matched by the id or word in its name."
      onfiles={attach}
    />
    {@render listed('Not attached:', outcome?.leftOut)}
    {@render listed('Attached, but listen to these:', outcome?.warnings)}
    <div class="row">
      <p class="spacer" role="status">
        {view.recorded} of {counted(view.recorded + view.unrecorded.length, 'item')} recorded.
        {#if view.recorded > 0 && view.unrecorded.length > 0}
          Missing: {someOf(view.unrecorded, NAMED)}.
        {/if}
      </p>
      {#if view.recorded > 0}<button class="quiet" onclick={remove}> Remove recordings </button>{/if}
    </div>
  {/if}
</Card>
{#if microphone}<Booth {designId} {microphone} onclose={() => (microphone = undefined)} />{/if}
{#if long}<Cutter {designId} {...long} onclose={(attached) => ([long, outcome] = [undefined, attached])} />{/if}
