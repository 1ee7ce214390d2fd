<script lang="ts">
  import type { EarlierItems } from '../../shared/design/description';
  import type { NamedFile } from '../../shared/files';
  import { attempt, call } from '../common/api';
  import FileDrop from '../common/FileDrop.svelte';
  import { query } from '../common/query.svelte';
  import type { Editing } from './draft.svelte';
  import NameList from './NameList.svelte';

  let { description, change }: Editing = $props();

  const designs = query('design.listAll', () => ({}));
  const generated = $derived((designs.value ?? []).filter(({ items }) => items > 0));
  const { exclude } = $derived(description.screen);

  const keep = (sets: EarlierItems[]): void => change({ screen: { ...description.screen, exclude: sets } });

  /** A design file can name a path such as "old/items.csv". Dropping items.csv replaces that entry. */
  async function add(source: { id: string } | { file: NamedFile }): Promise<void> {
    const set = await call('design.itemsOf', source);
    keep([...exclude.filter(({ name }) => name.split(/[\\/]/).at(-1) !== set.name && name !== set.name), set]);
  }

  function choose(names: string[]): void {
    const added = generated.find(({ name }) => names.length > exclude.length && name === names.at(-1));
    if (added) void attempt(() => add({ id: added.id }));
    else keep(exclude.filter(({ name }) => names.includes(name)));
  }
</script>

<NameList
  label="Items used before"
  hint="For a replication: a design’s items as they are now, or those of a file."
  value={exclude.map(({ name }) => name)}
  choices={[...new Set(generated.map(({ name }) => name))].map((name) => ({ id: name, label: name }))}
  onchange={choose}
/>
<FileDrop compact label="Drop or open a file of earlier items" onfiles={([file]) => add({ file })} />
