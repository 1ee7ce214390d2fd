<script lang="ts">
  import { questions, type Setup } from '../../shared/api/analysis';
  import { idWithin } from '../../shared/project/experiment';
  import EmptyState from '../common/EmptyState.svelte';
  import Help from '../common/Help.svelte';
  import Loaded from '../common/Loaded.svelte';
  import { navigate, place, shownExperiment } from '../common/navigation.svelte';
  import { query } from '../common/query.svelte';
  import Segmented from '../common/Segmented.svelte';
  import Tabs from '../common/Tabs.svelte';
  import InThePaper from '../experiments/InThePaper.svelte';
  import Cautions from './Cautions.svelte';
  import Summary from './Summary.svelte';
  import ViewTab from './ViewTab.svelte';

  let { setup }: { setup: Setup } = $props();

  // The design's own comparison comes first.
  const chosen = place<string | undefined>('analysis.view', undefined);
  const view = $derived(
    setup.views.find(({ name }) => name === chosen.current) ??
      setup.views.find(({ name, byDefault }) => byDefault === 'planned' && name === 'orders') ??
      setup.views.find(({ byDefault }) => byDefault === 'planned') ??
      setup.views[0],
  );
  const viewsOn = (question: string): Setup['views'] => setup.views.filter((own) => own.question === question);
  const tabs = $derived(
    Object.entries(questions)
      .map(([value, label]) => ({ value, label }))
      .filter(({ value }) => viewsOn(value).length > 0),
  );
  const result = query('analysis.result', () => ({}));
  const hints = $derived(result.value?.cautions.filter(({ kind }) => kind === 'hint') ?? []);
</script>

{#snippet findings(question: string)}
  <Loaded from={result}>
    {#snippet children(result)}
      {#if question === 'scores'}<Summary {result} onrobustness={() => (chosen.current = 'robustness')} />{/if}
      <Cautions
        cautions={result.cautions.filter(
          ({ kind, isOfScores }) => kind !== 'hint' && !(isOfScores && question === 'conditions'),
        )}
      />
    {/snippet}
  </Loaded>
{/snippet}

{#if setup.words.length === 0}
  {@render findings('scores')}
  <EmptyState title="No item can be scored" text="The models need to know how each item is pronounced.">
    <button class="primary" onclick={() => navigate('ratings')}>Add transcriptions</button>
  </EmptyState>
{:else}
  <Tabs
    label="Questions"
    {tabs}
    bind:value={() => view.question, (question) => (chosen.current = viewsOn(question)[0].name)}
  >
    {@render findings(view.question)}
    <div class="row">
      {#if viewsOn(view.question).length > 1}
        <Segmented
          label="View"
          hideLabel
          options={viewsOn(view.question).map(({ name, label }) => ({ value: name, label }))}
          bind:value={() => view.name, (name) => (chosen.current = name)}
        />
      {/if}
      <div class="spacer"><Help text={view.help} topic="analysis#{view.topic}" /></div>
      {#if view.byDefault}
        <InThePaper
          item={{ ...view, id: idWithin(shownExperiment()?.id ?? '', view.name), byDefault: view.byDefault }}
        />
      {/if}
    </div>
    {#key view.name}<ViewTab name={view.name} {setup} {hints} />{/key}
  </Tabs>
{/if}

<style>
  .spacer {
    flex-basis: 200px;
  }
</style>
