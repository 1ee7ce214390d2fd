import type { Draft } from '../../shared/api/ratings';
import type { Choices } from '../../shared/ratings/choices';

export type { Draft };

type Attempt = { upload: string; batch: number; choices: Choices; replace: boolean };

export function attemptOf({ uploaded, batch, choices, replace = false }: Draft): Attempt {
  // A plain copy, since state cannot be sent as it is.
  return { upload: uploaded.id, batch, replace, choices: JSON.parse(JSON.stringify(choices)) as Choices };
}
