<script lang="ts">
  import { range } from 'd3';
  import { columnIds, columnsFor, type Description, type Shape } from '../../shared/design/description';
  import { MAX_SYLLABLES } from '../../shared/design/factor';
  import { syllableCount, syllablesBuilt } from '../../shared/design/shape';
  import { listed, quoted, someOf } from '../../shared/format';
  import { toast } from '../common/activity.svelte';
  import { drafted } from '../common/drafted.svelte';
  import Card from '../common/Card.svelte';
  import Field from '../common/Field.svelte';
  import NumberInput from '../common/NumberInput.svelte';
  import Segmented from '../common/Segmented.svelte';
  import TextInput from '../common/TextInput.svelte';
  import type { Editing } from './draft.svelte';
  import PlaceRules from './PlaceRules.svelte';
  import WordsInput from './WordsInput.svelte';

  let { description, change, hasStress }: Editing & { hasStress: boolean } = $props();

  const sources = [
    { value: 'made', label: 'Made from the lexicon' },
    { value: 'own', label: 'My own list' },
  ];
  const onsets = [
    { value: 'attested', label: 'Attested' },
    { value: 'unattested', label: 'Unattested' },
    { value: 'any', label: 'Both' },
  ] as const;
  const lengthEnds = [
    ['min', 'Fewest segments'],
    ['max', 'Most segments'],
  ] as const;
  const counts = [
    ['minOnsetCount', 'Real words per onset, at least'],
    ['minRhymeCount', 'Real words per rhyme, at least'],
  ] as const;

  const { shape, candidates } = $derived(description);
  const length = $derived(
    typeof shape.length === 'number' ? { min: shape.length, max: shape.length } : (shape.length ?? {}),
  );
  const syllables = $derived(candidates ? (syllableCount(shape) ?? 0) : syllablesBuilt(description));
  const syllableOptions = $derived(
    range(candidates ? 0 : 1, MAX_SYLLABLES + 1).map((value) => ({ value, label: String(value || 'Any') })),
  );

  const set = (changes: Partial<Shape>): void => change({ shape: { ...shape, ...changes } });

  function setLength(end: 'min' | 'max', value?: number): void {
    const ends = { ...length, [end]: value };
    set({ length: (ends.min ?? ends.max) ? ends : undefined });
  }

  const setAside = drafted<Pick<Description, 'candidates' | 'columns'>>('design.list', { candidates: [] });

  /** A template and a stress pattern hold for one number of syllables. */
  function withSyllables(count: number | undefined): Partial<Shape> {
    const typed = [shape.template && `the template ${shape.template}`, shape.stress && `the stress ${shape.stress}`];
    const cleared = listed(typed.flatMap((text) => text || []));
    if (cleared) toast(`Cleared ${cleared}. Undo goes back.`);
    return { syllables: count, stress: undefined, template: undefined };
  }

  function setSource(source: string): void {
    const isOwn = source === 'own';
    if (candidates) setAside.current = { candidates, columns: description.columns };
    change({
      ...(isOwn ? $state.snapshot(setAside.current) : { candidates: undefined, columns: undefined }),
      shape: shape.template || shape.stress ? shape : { ...shape, syllables: isOwn ? undefined : 1 },
    });
  }
</script>

<Card title="Shape" help="Blafe builds words from the onsets and rhymes of real words." topic="design#shapes">
  <div class="row fields">
    <Segmented label="Candidates" options={sources} value={candidates ? 'own' : 'made'} onchange={setSource} />
    <Segmented
      label="Syllables"
      options={syllableOptions}
      value={syllables}
      onchange={(count) => set(withSyllables(count || undefined))}
    />
  </div>
  {#if candidates}
    <WordsInput
      label="Your candidates"
      hint="One per line, spelled or transcribed. Paste a column from a spreadsheet, or open a table with scores of your own."
      fileLabel="Drop or open a list of candidates"
      words={candidates}
      onchange={(words, opened) =>
        change({ candidates: words, columns: opened ? opened.columns : columnsFor(words, description) })}
    />
    {#if description.columns}
      <p class="muted small">
        Under Conditions, a target or a factor can use your {someOf(columnIds(description).map(quoted))}.
      </p>
    {/if}
  {/if}
  <div class="row fields">
    <Field label="CV template">
      <TextInput
        size={11}
        placeholder="any"
        pattern="[CVcv.]+([,\s]+[CVcv.]+)*"
        title="C and V, such as CCVC, or several with commas between"
        value={shape.template}
        onchange={(text) => set({ template: text.toUpperCase() || undefined })}
      />
    </Field>
    {#each lengthEnds as [end, label] (end)}
      <Field {label}>
        <NumberInput
          min={1}
          max={30}
          step={1}
          placeholder="any"
          value={length[end]}
          onchange={(value) => setLength(end, value)}
          onclear={() => setLength(end)}
        />
      </Field>
    {/each}
    {#if hasStress && syllables > 1 && !description.factors.some(({ stress }) => stress)}
      <Field label="Stress" hint="1 main, 2 secondary, 0 none">
        <TextInput
          size={8}
          placeholder={candidates ? 'any' : 'the usual'}
          pattern={`[012]{${syllables}}`}
          title="One digit for each syllable, such as 10"
          value={shape.stress}
          onchange={(text) => set({ stress: text || undefined })}
        />
      </Field>
    {/if}
  </div>
  <PlaceRules {description} {change} />
  {#if !candidates}
    <details open={shape.onsets !== 'attested' || !shape.harmony}>
      <summary>Advanced</summary>
      <div class="row fields">
        <Segmented
          label="Initial onsets"
          options={onsets}
          value={shape.onsets}
          onchange={(value) => set({ onsets: value })}
        />
        {#each counts as [key, label] (key)}
          <Field {label}>
            <NumberInput min={1} step={1} value={shape[key]} onchange={(value) => set({ [key]: value })} />
          </Field>
        {/each}
      </div>
      {#if syllables > 1}
        <label class="check" style:margin-top="12px">
          <input type="checkbox" checked={shape.harmony} onchange={() => set({ harmony: !shape.harmony })} />
          Keep to vowel harmony: join only vowels that real words join
        </label>
      {/if}
    </details>
  {/if}
</Card>
