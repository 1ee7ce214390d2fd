<script lang="ts">
  import type { Setup } from '../../shared/api/analysis';
  import type { CovariateChoice } from '../../shared/project/analysis';
  import { familyLabels, topicOf } from '../../shared/score/description';
  import { MAX_SEED } from '../../shared/seed';
  import Card from '../common/Card.svelte';
  import Field from '../common/Field.svelte';
  import Help from '../common/Help.svelte';
  import NumberInput from '../common/NumberInput.svelte';
  import Segmented from '../common/Segmented.svelte';
  import { toggled } from '../common/toggled';
  import { choose } from './choose';
  import OwnColumns from './OwnColumns.svelte';
  import ScoreSelect from './ScoreSelect.svelte';

  let { setup }: { setup: Setup } = $props();

  const sides = ['lexical', 'phonotactic'] as const;
  const domains = [
    { value: 'word', label: 'Whole words' },
    { value: 'onset', label: 'Onsets only' },
  ] as const;

  const choices = $derived(setup.choices);
  const isMain = (id: string): boolean => sides.some((side) => choices[side] === id);
  const isOwn = (id: string): boolean => setup.scores.some((score) => score.id === id && score.kind !== 'model');
  const isCovariate = ({ kind, name }: CovariateChoice): boolean =>
    choices.covariates.some((own) => own.kind === kind && own.name === name);
  const covariates = $derived([
    ...setup.scores
      .filter(
        ({ id, kind, family }) =>
          (kind !== 'column' && family !== 'lexical' && family !== 'phonotactic') ||
          isCovariate({ kind: 'score', name: id }),
      )
      .map(({ id, label, help }) => ({ kind: 'score' as const, name: id, label, help })),
    ...setup.columns
      .filter(({ name, numeric, levels }) => numeric || levels.length > 0 || isCovariate({ kind: 'column', name }))
      .map(({ name }) => ({ kind: 'column' as const, name, label: name, help: 'A column of your items.' })),
  ]);
</script>

<Card
  title="The two scores to weigh"
  help={setup.designed
    ? 'Unless you choose others, these are the scores that the stimuli were designed on.'
    : `Unless you choose others, these are the two of Albright (2007)${choices.defaultLexical === 'gnm' ? '' : ', with the GNM on a log scale'}.`}
  topic="analysis#models"
>
  {#snippet actions()}
    <button class="quiet" onclick={() => choose({ lexical: null, phonotactic: null, compared: null, covariates: [] })}>
      Use the defaults
    </button>
  {/snippet}
  <div class="columns" style:--column="300px">
    {#each sides as side (side)}
      {const score = $derived(setup.scores.find(({ id }) => id === choices[side]))}
      <div class="stack" style:--gap="8px">
        <ScoreSelect {setup} {side} />
        <Help text={score?.help} topic={score && topicOf(score)} />
      </div>
    {/each}
  </div>
  <div>
    <Segmented
      label="Train on and score"
      options={domains}
      value={setup.domain}
      onchange={(domain) => choose({ domain })}
    />
    <Help text="Onsets alone suit items that differ mainly in their first cluster. This applies on every screen." />
  </div>
</Card>

<OwnColumns {setup} />

<Card
  title="Covariates"
  help="These are entered before either score, so neither gets credit for what they explain."
  topic="analysis#models"
>
  <div class="row" style:--gap="8px 20px">
    {#each covariates as { kind, name, label, help } (kind + name)}
      <label class="check" title={help}>
        <input
          type="checkbox"
          checked={isCovariate({ kind, name })}
          onchange={({ currentTarget }) =>
            choose({ covariates: toggled(choices.covariates, { kind, name }, currentTarget.checked) })}
        />
        {label}
      </label>
    {/each}
  </div>
</Card>

<Card
  title="Models to compare"
  help="These are ranked under “Which model fits best?”, and take the place of the two scores under Robustness."
  topic="analysis#all-models"
>
  {#snippet actions()}
    <button class="quiet" onclick={() => choose({ compared: choices.compared.filter(isOwn) })}>
      Untick the built-in models
    </button>
  {/snippet}
  {#each Object.entries(familyLabels).filter( ([own]) => setup.scores.some(({ family }) => family === own) ) as [family, legend] (family)}
    <fieldset>
      <legend class={family}>{legend}</legend>
      <div class="row" style:--gap="8px 20px">
        {#each setup.scores.filter((score) => score.family === family) as { id, label, help } (id)}
          <label class="check" title={help}>
            <input
              type="checkbox"
              checked={choices.compared.includes(id)}
              disabled={isMain(id)}
              onchange={({ currentTarget }) =>
                choose({ compared: toggled(choices.compared, id, currentTarget.checked) })}
            />
            {label}
          </label>
        {/each}
      </div>
    </fieldset>
  {/each}
  <details>
    <summary>Advanced</summary>
    <Field label="Seed" hint="Fixes the bootstrap and the folds, so that the same project gives the same numbers.">
      <NumberInput step="1" min="0" max={MAX_SEED} value={choices.seed} onchange={(seed) => choose({ seed })} />
    </Field>
  </details>
</Card>
