import { refusalMessages } from './messages';
import type { Text } from './text';

/** Why a move or a deal changed nothing. */
export interface Refusal {
  code: CommonRefusal | 'variant-refused' | 'variant-failed';
  text: Text;
}

type CommonRefusal = keyof typeof refusalMessages;

/** A refusal by the common rules. `detail` is the letter, answer or action that it is about. */
export function createRefusal(code: CommonRefusal, detail: Text = ''): Refusal {
  const message = refusalMessages[code];
  return { code, text: typeof message === 'function' ? message({ detail }) : message };
}
