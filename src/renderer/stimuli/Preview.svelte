<script lang="ts">
  import Segmented from '../common/Segmented.svelte';

  let { page, onclose }: { page: string; onclose: () => void } = $props();

  const screens = [
    { value: '100%', label: 'Computer' },
    { value: '375px', label: 'Phone' },
  ];
  let width = $state(screens[0].value);
  let dialog: HTMLDialogElement;

  /** Keys that are pressed in the frame do not reach the dialog. */
  function closeOnEscape(frame: Element): void {
    (frame as HTMLIFrameElement).contentWindow?.addEventListener(
      'keydown',
      ({ key }) => key === 'Escape' && dialog.close(),
    );
  }
</script>

<dialog bind:this={dialog} aria-label="Preview" {@attach (dialog) => dialog.showModal()} {onclose}>
  <form method="dialog" class="row">
    <h2>Preview</h2>
    <p class="muted small spacer">The first few trials. Nothing is saved or sent.</p>
    <Segmented label="Screen" hideLabel options={screens} bind:value={width} />
    <button>Close</button>
  </form>
  <iframe title="The experiment" srcdoc={page} style:width onload={({ currentTarget }) => closeOnEscape(currentTarget)}
  ></iframe>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 12px;
    width: min(1000px, 94vw);
    height: 90vh;
  }
  iframe {
    flex: 1;
    align-self: center;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: #fff;
  }
</style>
