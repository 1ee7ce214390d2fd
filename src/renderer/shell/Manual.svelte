<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { closeManual, openManual } from '../common/navigation.svelte';

  let { topic }: { topic: string } = $props();
  const [pageName, anchor] = $derived(topic.split('#'));

  /** Links between pages stay in the manual. Others do nothing, since Blafe never goes online. */
  function follow(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    const link = /^(?:([\w-]+)\.md)?(#.*)?$/.exec(href);
    if (link) openManual((link[1] ?? pageName) + (link[2] ?? ''));
  }

  function reveal(article: HTMLElement): void {
    article.querySelector(`[data-anchor="${CSS.escape(anchor ?? '')}"]`)?.scrollIntoView();
  }
</script>

<dialog aria-label="Manual" {@attach (dialog) => dialog.showModal()} onclose={closeManual} onclick={follow}>
  <form method="dialog"><button class="icon" aria-label="Close the manual"><X size={18} /></button></form>
  {#await import('./manual-pages') then { pages }}
    {const page = $derived(pages.find(({ name }) => name === pageName) ?? pages[0])}
    <nav aria-label="Manual pages">
      {#each pages as { name, title } (name)}
        <button class="quiet" aria-current={name === page.name ? 'page' : undefined} onclick={() => openManual(name)}>
          {title}
        </button>
      {/each}
    </nav>
    {#key page}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard's focus) -->
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- the project's own docs, bundled at build time -->
      <article tabindex="0" {@attach reveal}>{@html page.html()}</article>
    {/key}
  {/await}
</dialog>

<style>
  dialog[open] {
    display: flex;
    width: min(1100px, 94vw);
    height: 90vh;
    padding: 0;
  }
  form {
    position: absolute;
    top: 10px;
    right: 18px;
  }
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 210px;
    padding: 12px;
    overflow: auto;
    border-right: 1px solid var(--line);
  }
  nav button {
    justify-content: start;
    white-space: normal;
    text-align: left;
  }
  nav button[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
  }
  article {
    flex: 1;
    padding: 20px 48px 40px 32px;
    overflow: auto;
    line-height: 1.6;
    outline-offset: -2px;
  }
  article :global {
    h2 {
      margin-top: 28px;
      font-size: 17px;
    }
    h3 {
      margin-top: 20px;
    }
    [data-anchor] {
      scroll-margin-top: 16px;
    }
    p,
    table {
      margin: 10px 0;
    }
    td {
      vertical-align: top;
    }
    pre {
      padding: 10px;
      border-radius: 6px;
      background: var(--sunken);
      white-space: pre-wrap;
    }
    img {
      max-width: 100%;
      border: 1px solid var(--line);
      border-radius: 6px;
    }
  }
</style>
