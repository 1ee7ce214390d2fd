<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import type { ScreenName } from '../../shared/screens';
  import { act } from '../common/api';
  import Card from '../common/Card.svelte';
  import FileDrop from '../common/FileDrop.svelte';
  import { host } from '../common/host.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { navigate } from '../common/navigation.svelte';
  import { query } from '../common/query.svelte';
  import Screen from '../common/Screen.svelte';
  import LanguageChoice from '../lexicon/LanguageChoice.svelte';
  import { commands, leave } from '../shell/commands';
  import RecentProjects from './RecentProjects.svelte';

  const starts: { screen: ScreenName; title: string; text: string }[] = [
    { screen: 'score', title: 'Score words', text: 'Type or paste words, and see each score with its reason.' },
    { screen: 'design', title: 'Design stimuli', text: 'Generate balanced nonce words, ready for your platform.' },
    { screen: 'ratings', title: 'Import ratings', text: 'Drop in what your platform exported, then analyze it.' },
    {
      screen: 'lexicon',
      title: 'Use your own lexicon',
      text: 'Train every model on a word list in any language.',
    },
  ];

  const home = query('project.home', () => ({}));
  const path = $derived(host.status?.path);
  // A first save or a new name changes the list.
  $effect(() => {
    if (path) untrack(home.refresh);
  });

  async function openExample(id: string): Promise<void> {
    const opened = await leave((leaving) => act('project.openExample', { id, ...leaving }));
    if (opened) navigate(opened.screen);
  }
</script>

{#snippet tile(title: string, text: string, onclick: () => unknown)}
  <button class="tile" {onclick}>
    <span class="title">{title}<ArrowRight size={15} /></span>
    <span class="muted">{text}</span>
  </button>
{/snippet}

<Screen
  title="Why does blick sound better than bnick?"
  lead="From a lexicon to stimuli, and from ratings to the figures of a paper. Nothing leaves this computer."
>
  {#snippet actions()}
    <button onclick={commands.new}><Plus size={16} />New project</button>
    {#if host.status?.hasDialogs}
      <button onclick={commands.open}><FolderOpen size={16} />Open a project</button>
    {:else}
      <FileDrop
        compact
        label="Open a project"
        accept=".blafe"
        onfiles={([file]) => leave((leaving) => act('project.upload', { file, ...leaving }))}
      />
    {/if}
  {/snippet}
  <Loaded from={home}>
    {#snippet children({ examples, recent, folder })}
      <Card
        title="Open an example"
        help="The quickest way to see what Blafe does. Simulated responses are made up, and say nothing about real speakers."
        topic="tutorial"
      >
        <div class="columns" style:--column="280px">
          {#each examples as { id, title, description } (id)}{@render tile(title, description, () =>
              openExample(id),
            )}{/each}
        </div>
      </Card>
      <Card title="Work on “{host.status?.name}”">
        {#snippet actions()}<LanguageChoice />{/snippet}
        <div class="columns" style:--column="200px">
          {#each starts as { screen, title, text } (screen)}{@render tile(title, text, () => navigate(screen))}{/each}
        </div>
      </Card>
      <RecentProjects {recent} {folder} />
    {/snippet}
  </Loaded>
</Screen>

<style>
  .tile {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 2px;
    padding: 12px 14px;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
  .title {
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--accent);
    font-weight: 600;
  }
</style>
