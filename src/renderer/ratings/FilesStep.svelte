<script lang="ts">
  import type { NamedFile } from '../../shared/files';
  import type { Overview } from '../../shared/ratings/views';
  import FileDrop from '../common/FileDrop.svelte';
  import Help from '../common/Help.svelte';
  import ImportedCard from './ImportedCard.svelte';

  let { overview, onfiles }: { overview?: Overview | null; onfiles: (files: NamedFile[]) => unknown } = $props();
</script>

<FileDrop
  label="Drop ratings files here, or choose them"
  hint={overview
    ? 'A later wave to add, or other ratings to replace these. You choose in the next step.'
    : 'One file, many, a folder or a zip: CSV, TSV, JSON, xlsx, xls or ods, just as they were exported.'}
  multiple
  {onfiles}
/>
<Help
  text="Blafe reads its ready-made experiment (downloaded, or from JATOS or DataPipe), Qualtrics, PCIbex and Ibex, jsPsych, Gorilla, PsychoPy and Pavlovia, E-Prime, Praat, Google Forms, Microsoft Forms, LimeSurvey, Mechanical Turk, and tables that you typed: long, wide or item means. Only the columns that you map or tick enter the project."
  topic="ratings#platforms"
/>
{#if overview}<ImportedCard {overview} />{/if}
