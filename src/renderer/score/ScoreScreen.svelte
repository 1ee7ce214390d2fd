<script lang="ts">
  import Loaded from '../common/Loaded.svelte';
  import { place } from '../common/navigation.svelte';
  import { query } from '../common/query.svelte';
  import Screen from '../common/Screen.svelte';
  import Tabs from '../common/Tabs.svelte';
  import Constraints from './Constraints.svelte';
  import Grammar from './Grammar.svelte';
  import ModelChoice from './ModelChoice.svelte';
  import OwnScores from './OwnScores.svelte';
  import Results from './Results.svelte';
  import WordInput from './WordInput.svelte';

  const tabs = [
    { value: 'words', label: 'Words' },
    { value: 'models', label: 'Models' },
    { value: 'constraints', label: 'Your constraints' },
    { value: 'grammar', label: 'MaxEnt grammar' },
  ] as const;

  const tab = place<(typeof tabs)[number]['value']>('score.tab', 'words');
  const settings = query('score.settings', () => ({}));
  const catalog = query('score.catalog', () => ({}));
</script>

<Screen title="Score" lead="How wordlike each word is, under each model, and why.">
  <Tabs label="Parts of the Score screen" {tabs} bind:value={tab.current}>
    <Loaded from={settings}>
      {#snippet children(settings)}
        {#if tab.current === 'words'}
          <WordInput {settings} />
          <Results onchoose={() => (tab.current = 'models')} />
        {:else}
          <Loaded from={catalog}>
            {#snippet children(catalog)}
              {#if tab.current === 'models'}
                <ModelChoice {catalog} names={settings.names} />
                <OwnScores {catalog} />
              {:else if tab.current === 'constraints'}
                <Constraints constraints={catalog.own.constraints} />
              {:else}
                <Grammar scores={catalog.scores.filter(({ hasGrammar }) => hasGrammar)} />
              {/if}
            {/snippet}
          </Loaded>
        {/if}
      {/snippet}
    </Loaded>
  </Tabs>
</Screen>
