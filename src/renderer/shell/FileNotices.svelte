<script lang="ts">
  import { act } from '../common/api';
  import { host } from '../common/host.svelte';
  import Notice from '../common/Notice.svelte';
  import { commands, downloadCopy } from './commands';
</script>

<div class="stack">
  {#if host.lost}
    <Notice kind="error">
      Blafe has stopped, so this page can no longer change anything. Start Blafe again and it reopens your project as
      last saved.
    </Notice>
  {:else if host.status?.problem}
    <Notice kind="error">
      Your last changes are not saved; the file still holds the version before them. {host.status.problem}
      {#snippet actions()}
        <button onclick={commands.save}>Try again</button>
        <button onclick={downloadCopy}>Save a copy elsewhere</button>
      {/snippet}
    </Notice>
  {/if}
  {#if host.status?.notice}
    <Notice kind="warning">
      {host.status.notice}
      {#snippet actions()}<button onclick={() => act('project.dismissNotice', {})}>Got it</button>{/snippet}
    </Notice>
  {/if}
</div>

<style>
  div:has(> :global(*)) {
    gap: 8px;
    padding: 12px 28px 0;
  }
</style>
