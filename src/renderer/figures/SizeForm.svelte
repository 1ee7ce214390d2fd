<script lang="ts">
  import { range } from 'd3';
  import { columnWidths } from '../../shared/figures/figure';
  import { mostInRow } from '../../shared/figures/grid';
  import { clamp } from '../../shared/numbers';
  import { figureLimits, type Figure, type FiguresSection } from '../../shared/project/figures';
  import NumberInput from '../common/NumberInput.svelte';
  import Field from '../common/Field.svelte';
  import Segmented from '../common/Segmented.svelte';
  import { inUnit, toMillimeters } from './lengths';

  interface Props {
    figure: Figure;
    section: FiguresSection;
    update: (changes: Partial<Figure>, typedIn?: string) => void;
    change: (changes: Partial<FiguresSection>) => unknown;
  }
  let { figure, section, update, change }: Props = $props();
  const unit = $derived(section.unit);

  const journalWidths = [
    { value: columnWidths.single, label: 'One column' },
    { value: columnWidths.double, label: 'Two columns' },
  ];
  const units = [
    { value: 'mm', label: 'mm' },
    { value: 'in', label: 'inches' },
  ] as const;
  const palettes = [
    { value: 'color', label: 'Color' },
    { value: 'grayscale', label: 'Grayscale' },
  ] as const;
  const most = $derived(Math.min(figureLimits.columns, mostInRow(figure)));
  const columns = $derived(range(1, most + 1).map((value) => ({ value, label: String(value) })));

  /** Stacked panels pair up again at two columns. */
  function chooseWidth(width: number): void {
    update({ width, columns: Math.max(2, figure.columns) });
  }

  const limitsOf = (key: 'width' | 'height'): { min: number; max: number } => ({
    min: inUnit(figureLimits[key].min, unit),
    max: inUnit(figureLimits[key].max, unit),
  });

  /** A limit in inches is rounded, and may lie a hair outside the true one. */
  function setLength(key: 'width' | 'height', length: number): void {
    update({ [key]: clamp(toMillimeters(length, unit), figureLimits[key].min, figureLimits[key].max) });
  }
</script>

<Field label="Name">
  <input
    value={figure.name}
    maxlength="120"
    size="40"
    oninput={({ currentTarget }) => update({ name: currentTarget.value }, 'name')}
  />
</Field>
<Segmented label="Journal width" options={journalWidths} value={figure.width} onchange={chooseWidth} />
<div class="row fields">
  <Field label="Width">
    <NumberInput
      {...limitsOf('width')}
      value={inUnit(figure.width, unit)}
      onchange={(width) => setLength('width', width)}
    />
  </Field>
  <Field label="Height">
    <NumberInput
      {...limitsOf('height')}
      placeholder="fitted"
      value={figure.height && inUnit(figure.height, unit)}
      onchange={(height) => setLength('height', height)}
      onclear={() => update({ height: undefined })}
    />
  </Field>
  <Segmented label="Unit" options={units} value={unit} onchange={(unit) => change({ unit })} />
  {#if most > 1}
    <Segmented
      label="Panels in a row"
      options={columns}
      value={Math.min(most, figure.columns)}
      onchange={(columns) => update({ columns })}
    />
  {/if}
  <Field label="Font size (pt)">
    <NumberInput {...figureLimits.fontSize} value={figure.fontSize} onchange={(fontSize) => update({ fontSize })} />
  </Field>
  <Field label="PNG (dpi)">
    <NumberInput step={1} {...figureLimits.dpi} value={section.dpi} onchange={(dpi) => change({ dpi })} />
  </Field>
  <Segmented label="Colors" options={palettes} value={figure.palette} onchange={(palette) => update({ palette })} />
</div>
