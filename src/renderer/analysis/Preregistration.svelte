<script lang="ts">
  import type { Preregistration } from '../../shared/api/paper';
  import type { Intent } from '../../shared/project/plan';
  import { MAX_FORMULA_LENGTH } from '../../shared/regression';
  import { act, call } from '../common/api';
  import Card from '../common/Card.svelte';
  import Field from '../common/Field.svelte';
  import NumberInput from '../common/NumberInput.svelte';
  import TextInput from '../common/TextInput.svelte';
  import { textChoices } from '../figures/export-choices';
  import ExportMenu from '../figures/ExportMenu.svelte';
  import PlanCard from '../figures/PlanCard.svelte';
  import Prose from '../figures/Prose.svelte';

  let { found }: { found: Preregistration } = $props();

  const { intent, model, powered } = $derived(found);
  const intend = (changes: Partial<Intent>) => act('paper.intend', { changes });
  const namesIn = (text: string): string[] => [...new Set(text.split(/\s*[,;]\s*/).filter(Boolean))];
</script>

{#snippet freeText(label: string, key: 'hypotheses' | 'otherExclusions', rows: number)}
  <Field {label}>
    <textarea
      {rows}
      maxlength="10000"
      value={intent[key]}
      onchange={({ currentTarget }) => intend({ [key]: currentTarget.value })}></textarea>
  </Field>
{/snippet}

<div class="beside">
  <div class="stack">
    <Card title="Study">
      {@render freeText('Hypotheses', 'hypotheses', 3)}
      <Field label="Groups of participants" hint="Two or more names, such as “L1, L2”. Leave it empty for one group.">
        <TextInput value={intent.groups.join(', ')} onchange={(text) => intend({ groups: namesIn(text) })} />
      </Field>
      <Field
        label={intent.groups.length > 1 ? 'Participants in each group' : 'Participants'}
        hint={powered
          ? `The power analysis gives ${powered}.`
          : 'Give a number, or find one that has 80% power with this many items under Sample size.'}
      >
        <NumberInput
          min={1}
          max={100_000}
          step={1}
          placeholder={String(powered ?? '')}
          value={intent.participants}
          onchange={(participants) => intend({ participants })}
          onclear={() => intend({ participants: null })}
        />
      </Field>
    </Card>
    <Card title="Exclusions" help="The rules that you tick are applied when you import the responses.">
      {#each found.rules as { label, isOn, toggled } (label)}
        <label class="check">
          <input type="checkbox" checked={isOn} onchange={() => intend({ exclusions: toggled })} />
          {label}
        </label>
      {/each}
      {@render freeText('Other rules, in your own words', 'otherExclusions', 2)}
    </Card>
    <PlanCard
      title="Analyses"
      help="The paper will report the planned ones, and call any other exploratory."
      items={found.items}
    />
    <Card title="Mixed model" help={model.problem ?? model.reason} topic="mixed-models#formulas">
      <Field label="Formula">
        <textarea
          rows="2"
          spellcheck="false"
          maxlength={MAX_FORMULA_LENGTH}
          aria-invalid={!!model.problem}
          value={model.model.formula}
          onchange={({ currentTarget: { value } }) =>
            act('regression.choose', { model: value.trim() ? { ...model.model, formula: value } : null })}></textarea>
      </Field>
    </Card>
  </div>
  <Card
    title="Preregistration"
    help="Register it, at OSF or AsPredicted, before you collect any responses."
    topic="figures#preregistration"
  >
    {#snippet actions()}
      <ExportMenu
        look="primary"
        label="Export preregistration"
        choices={textChoices((format) => call('paper.exportPreregistration', { format }))}
      />
    {/snippet}
    {#each found.text as section (section.heading)}
      <h3>{section.heading}</h3>
      <Prose {section} />
    {/each}
  </Card>
</div>

<style>
  .beside {
    display: grid;
    grid-template-columns: clamp(330px, 38%, 480px) minmax(0, 1fr);
    align-items: start;
    gap: 16px;
  }
  h3 {
    margin-bottom: -8px;
  }
</style>
