<script lang="ts">
  import { untrack } from 'svelte';
  import { describeError } from '../../shared/errors';
  import Confirmation from '../common/Confirmation.svelte';
  import { host, onMessage } from '../common/host.svelte';
  import { navigate, navigation, shownExperiment } from '../common/navigation.svelte';
  import Notice from '../common/Notice.svelte';
  import ExplanationDrawer from '../score/ExplanationDrawer.svelte';
  import Activity from './Activity.svelte';
  import { commands, onMouseButton, onShortcut } from './commands';
  import FileNotices from './FileNotices.svelte';
  import { keepFocus } from './keep-focus';
  import Manual from './Manual.svelte';
  import Rail from './Rail.svelte';
  import { screens } from './screens';
  import TopBar from './TopBar.svelte';

  const screen = $derived(screens.find(({ name }) => name === navigation.screen) ?? screens[0]);
  const View = $derived((shownExperiment()?.isPool && screen.ofPool) || screen.view);
  const opening = $derived(host.status?.opening);

  // Another project starts at its first experiment.
  let lastOpening: number | undefined;
  $effect.pre(() => {
    if (lastOpening && opening !== lastOpening)
      untrack(() => navigate(navigation.screen, host.status?.experiments[0].id));
    lastOpening = opening;
  });
  $effect(keepFocus);
  onMessage((message) => message.type === 'menu' && commands[message.command]());

  /** A file dropped beside a drop zone must not replace the page. */
  function ignoreStrayFile(event: DragEvent): void {
    const onZone = (event.target as Element).matches?.('input[type=file]');
    if (event.dataTransfer?.types.includes('Files') && !onZone) event.preventDefault();
  }
</script>

<svelte:window onkeydown={onShortcut} onmouseup={onMouseButton} ondragover={ignoreStrayFile} ondrop={ignoreStrayFile} />
<svelte:head><title>{host.status ? `${host.status.name} – Blafe` : 'Blafe'}</title></svelte:head>

<div class="app">
  <Rail current={screen.name} />
  <div class="work">
    {#if host.status}<TopBar status={host.status} />{/if}
    <FileNotices />
    {#if host.status}
      {#key `${opening} ${shownExperiment()?.id} ${screen.name}`}
        <main>
          <svelte:boundary onerror={console.error}>
            <View />
            {#snippet failed(error, reset)}
              <Notice kind="error">
                {describeError(error)}
                {#snippet actions()}<button onclick={reset}>Try again</button>{/snippet}
              </Notice>
            {/snippet}
          </svelte:boundary>
        </main>
        <ExplanationDrawer />
      {/key}
    {/if}
  </div>
</div>
<Activity />
<Confirmation />
{#if navigation.manual}<Manual topic={navigation.manual} />{/if}

<style>
  .app {
    display: flex;
    height: 100vh;
  }
  .work {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  main {
    position: relative;
    flex: 1;
    overflow: auto;
    scroll-padding-bottom: 64px;
  }
</style>
