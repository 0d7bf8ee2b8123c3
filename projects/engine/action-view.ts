import type { Face } from './action';
import { refusalOf } from './refuse';
import type { Round } from './round';
import type { Text } from './text';
import type { Variant } from './variant';

export interface ActionView {
  id: string;
  label: string;
  enterPrompt: string | null;
  available: boolean;
  /** Why it is not available, while the round goes on. */
  reason?: Text;
  cost?: number;
  faces?: readonly Face[];
}

/** `round` is null unless it is being played. */
export function viewActions(round: Round | null, variant: Variant): ActionView[] {
  return (variant.actions ?? []).map(({ id, label, enterPrompt = null, cost, faces }) => {
    const refusal = round && refusalOf({ kind: 'action', action: id }, round, variant);
    return {
      id,
      label,
      enterPrompt,
      available: round !== null && refusal === null,
      ...(refusal && { reason: refusal.text }),
      ...(cost !== undefined && { cost }),
      ...(faces && { faces }),
    };
  });
}

/** The first that is still available, or else another, which will say why it is not. */
export function enterActionOf(actions: readonly ActionView[]): ActionView | null {
  const offered = actions.filter(({ enterPrompt }) => enterPrompt);
  return offered.find(({ available }) => available) ?? offered[0] ?? null;
}
