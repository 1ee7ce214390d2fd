<script lang="ts">
  import { untrack } from 'svelte';
  import type { Change } from '../../shared/design/changes';
  import { uncapitalized } from '../../shared/format';
  import { toast } from '../common/activity.svelte';
  import { attempt, call } from '../common/api';
  import { navigate, place } from '../common/navigation.svelte';
  import Notice from '../common/Notice.svelte';
  import Wizard from '../common/Wizard.svelte';
  import DeliveryStep from '../stimuli/DeliveryStep.svelte';
  import ConditionsStep from './ConditionsStep.svelte';
  import { Draft, type Editing } from './draft.svelte';
  import ExportedNotice from './ExportedNotice.svelte';
  import ExportItems from './ExportItems.svelte';
  import FreshnessNotice from './FreshnessNotice.svelte';
  import RatedNotice from './RatedNotice.svelte';
  import ReviewStep from './ReviewStep.svelte';
  import ShapeStep from './ShapeStep.svelte';
  import { announceReplacement, announceTurnover } from './turnover';

  const steps = ['Shape', 'Conditions', 'Review', 'Lists and export'];
  const [SHAPE, CONDITIONS, REVIEW] = steps.keys();

  /** The parent makes a new wizard for each design. */
  let props: { id: string; items: number } = $props();
  const { id, items } = untrack(() => ({ ...props }));

  const draft = new Draft(id);
  const step = place(`design.step.${id}`, items > 0 ? REVIEW : SHAPE);
  // The step may be that of a removed design with this id, or of items that were undone from another screen.
  if (items === 0 && step.current > CONDITIONS) step.current = SHAPE;
  const { settings } = $derived(draft);

  const change: Editing['change'] = (changes) => draft.change(changes);

  const updates = {
    extras: 'Keep the test items and update the rest',
    size: 'Keep the items that still fit',
    conditions: 'Replace the unlocked items',
  };

  async function update(outdated: Change): Promise<void> {
    const turnover = await call('design.generate', { id });
    if (outdated === 'extras' || outdated === 'size') announceTurnover(turnover);
    else announceReplacement(turnover);
  }

  async function onnext(from: number): Promise<boolean> {
    if (from !== CONDITIONS) return true;
    const isReady = await attempt(async () => {
      const stored = await call('design.settings', { id });
      if (stored.items === 0 || stored.change !== 'none') await update(stored.change);
      return true;
    });
    return isReady ?? false;
  }

  function onfinish(): void {
    toast('The design is saved in the project. Bring the results here when you have them.');
    navigate('ratings');
  }

  // An undo can take the items away from under the later steps.
  let hadItems = items > 0;
  $effect(() => {
    if (hadItems && props.items === 0 && untrack(() => step.current) > CONDITIONS) step.current = CONDITIONS;
    hadItems = props.items > 0;
  });
</script>

{#if settings}
  {const { description, seed, change: outdated } = $derived(settings)}
  <Wizard
    {steps}
    bind:step={step.current}
    furthest={settings.items > 0 ? Infinity : CONDITIONS}
    nextLabel={step.current === CONDITIONS && outdated !== 'none'
      ? `Next: ${uncapitalized(updates[outdated])}`
      : 'Next'}
    {onnext}
    {onfinish}
  >
    {#if settings.items > 0}<FreshnessNotice {id} /><RatedNotice {id} /><ExportedNotice {id} />{/if}
    {#if step.current === SHAPE}
      <ShapeStep {description} {change} />
    {:else if step.current === CONDITIONS}
      <ConditionsStep {id} {seed} {description} {change} />
    {:else if settings.items > 0}
      {#if outdated !== 'none'}
        <Notice kind="warning">
          These items are out of date: the design has changed since they were made.
          {#snippet actions()}<button onclick={() => attempt(() => update(outdated))}>
              {updates[outdated]}
            </button>{/snippet}
        </Notice>
      {/if}
      {#if step.current === REVIEW}
        <ReviewStep {id} {seed} />
      {:else}
        <div class="row">
          <ExportItems {id} /><span class="muted small">
            The items as a table; Excel adds their balance and provenance.
          </span>
        </div>
        <DeliveryStep designId={id} />
      {/if}
    {/if}
  </Wizard>
{/if}
