<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { PaperText } from '../../shared/api/paper';
  import { REFERENCES, sectionText } from '../../shared/manuscript';
  import { toast } from '../common/activity.svelte';
  import { attempt, call } from '../common/api';
  import Card from '../common/Card.svelte';
  import Help from '../common/Help.svelte';
  import { bibtexChoice, textChoices } from './export-choices';
  import ExportMenu from './ExportMenu.svelte';
  import PlanCard from './PlanCard.svelte';
  import Prose from './Prose.svelte';

  let { paper }: { paper: PaperText } = $props();

  const documents = [
    ['text', 'Written from what was done in this project. Add what Blafe cannot know, such as who took part.'],
    ['supplement', 'The supplement is a file of its own, with tables and figures numbered from S1.'],
  ] as const;
  const shown: Record<string, HTMLElement | undefined> = $state({});

  /** With its HTML, a paragraph keeps its italics in a word processor. */
  function copy(what: string, text: string, html?: string): Promise<void> {
    return attempt(async () => {
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text, ...(html && { 'text/html': html }) })]);
      toast(`Copied the ${what}.`);
    });
  }
</script>

<div class="beside">
  <div class="stack">
    {#each documents.filter(([document]) => paper[document].length > 0) as [document, help] (document)}
      <div class="row">
        <div class="spacer"><Help text={help} /></div>
        <ExportMenu
          label="Export {document}"
          choices={[
            ...textChoices((format) => call('paper.exportText', { document, format })),
            bibtexChoice(() => call('paper.exportText', { format: 'bib' })),
          ]}
        />
      </div>
      {#each paper[document] as section (section.heading)}
        {const title = $derived(
          document === 'supplement' && section.heading === REFERENCES ? 'Supplementary references' : section.heading,
        )}
        {const name = $derived(title.toLowerCase())}
        <Card {title}>
          {#snippet actions()}
            <button onclick={() => copy(name, sectionText(section), shown[name]?.innerHTML)}>
              <Copy size={15} />Copy {name}
            </button>
            {#if title === REFERENCES}
              <button onclick={() => copy('BibTeX', paper.bibtex)}><Copy size={15} />Copy BibTeX</button>
            {/if}
          {/snippet}
          <Prose {section} bind:element={shown[name]} />
        </Card>
      {/each}
    {/each}
  </div>
  <PlanCard
    title="What was planned"
    help="Planned analyses go into the Methods and Results, and exploratory ones into a supplement. A check that overturns the conclusion is always reported."
    items={paper.items}
  />
</div>

<style>
  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(300px, 33%, 420px);
    align-items: start;
    gap: 16px;
  }
  .spacer {
    flex-basis: 0;
  }
</style>
