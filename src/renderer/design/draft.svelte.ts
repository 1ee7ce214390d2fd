import type { DesignSettings } from '../../shared/api/design';
import type { Description } from '../../shared/design/description';
import { act } from '../common/api';
import { type Query, query } from '../common/query.svelte';

/** A description, and the way to change part of it. */
export interface Editing {
  description: Description;
  change: (changes: Partial<Description>) => void;
}

/** A design's settings. A change shows here before it is saved, so that a quick second change builds on the first. */
export class Draft {
  private readonly stored: Query<DesignSettings>;
  private ahead = $state.raw<DesignSettings>();
  private saving = $state(0);

  constructor(private readonly id: string) {
    this.stored = query('design.settings', () => ({ id }));
    $effect(() => {
      if (this.saving === 0 && !this.stored.loading) this.ahead = undefined;
    });
  }

  get settings(): DesignSettings | undefined {
    return this.ahead ?? this.stored.value;
  }

  async change(changes: Partial<Description>): Promise<void> {
    if (!this.settings) return;
    const description = { ...this.settings.description, ...changes };
    this.ahead = { ...this.settings, description };
    this.saving++;
    await act('design.update', { id: this.id, description });
    this.stored.loading = true;
    this.stored.refresh();
    this.saving--;
  }
}
