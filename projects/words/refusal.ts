import { inEnglish, type Message } from 'guess-the-word/engine';
import { LIMITS } from './limits';
import { messages as m } from './messages';
import type { ReadError, ReadErrorCode, Suggestion } from './reading';

export function readError(
  code: ReadErrorCode,
  text: Message,
  ...suggestions: Suggestion[]
): ReadError {
  return { ok: false, code, message: inEnglish(text), text, suggestions };
}

export function offer(text: Message, options: Suggestion['options']): Suggestion {
  return { label: inEnglish(text), text, options };
}

export function tooLarge(message = m.tooLarge): ReadError {
  return readError('too-large', message({ megabytes: LIMITS.fileBytes / 2 ** 20 }));
}

/** Ends a reading from deep inside. `readWords` catches it and returns its error. */
export class Refusal extends Error {
  constructor(readonly error: ReadError) {
    super(error.message);
  }
}

export function refuse(...error: Parameters<typeof readError>): never {
  throw new Refusal(readError(...error));
}

type Counted = 'nodes' | 'entries' | 'sheets' | 'levels' | 'characters' | 'cells' | 'allCells';

/** Refuses what is small as a file, but would not fit in memory once it is built. */
export function limitCount(count: number, limit: number, what: Counted): void {
  if (count > limit) refuse('too-large', m.tooMany({ limit, what }));
}
