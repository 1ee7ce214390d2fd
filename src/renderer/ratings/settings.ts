import type { ResponseSettings } from '../../shared/project/responses';
import type { Overview } from '../../shared/ratings/views';
import { attempt, call } from '../common/api';

/** Changes some settings as one step that can be undone, and says whether that worked. */
export async function changeSettings(
  overview: Overview,
  label: string,
  change: Partial<ResponseSettings>,
): Promise<boolean> {
  const settings = { ...overview.settings, ...change };
  return (await attempt(() => call('ratings.update', { settings, label }).then(() => true))) ?? false;
}
