import type { Message, MessageValues } from 'guess-the-word/engine';
import { LIMITS } from './limits';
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

/** A sender asks first, since the server does not read a message that is far too large. */
export function problemOfSize(request: unknown): Problem | null {
  const { length } = new TextEncoder().encode(JSON.stringify(request));
  const kilobytes = LIMITS.messageBytes / 1000;
  return length > LIMITS.messageBytes ? problem('too-large', { kilobytes }) : null;
}
