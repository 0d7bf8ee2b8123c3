import type { Message, MessageValues } from 'guess-the-word/engine';
import { problemMessages } from './messages';

export type ProblemCode = keyof typeof problemMessages;

/** Why a request changed nothing. */
export interface Problem {
  ok: false;
  code: ProblemCode;
  text: Message;
}

export function problem(code: ProblemCode, values: MessageValues = {}): Problem {
  const message = problemMessages[code];
  return { ok: false, code, text: typeof message === 'function' ? message(values) : message };
}

/** After these, the same request may be sent again later. */
export function isPassing({ code }: Problem): boolean {
  return ['too-fast', 'too-many-tries', 'disk-full', 'no-database'].includes(code);
}
