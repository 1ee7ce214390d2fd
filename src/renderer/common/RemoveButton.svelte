<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  let { what, disabled, onclick }: { what: string; disabled?: boolean; onclick: () => void } = $props();
</script>

<button type="button" class="icon" {disabled} aria-label="Remove {what}" title="Remove {what}" {onclick}>
  <X size={16} />
</button>
