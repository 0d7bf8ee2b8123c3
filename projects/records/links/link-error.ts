import { inEnglish, type Message } from 'guess-the-word/engine';
import { LIMITS } from 'guess-the-word/words';
import { messages as m } from './messages';

export interface LinkError {
  ok: false;
  /** Only a writer gives `invalid`. */
  code: 'damaged' | 'newer' | 'wrong-kind' | 'too-large' | 'invalid';
  text: Message;
  /** `text` in English. */
  message: string;
}

const KINDS = { 'class link': 'class', 'challenge link': 'challenge', 'result code': 'code' };

export type Noun = keyof typeof KINDS;

const TEXTS: Record<LinkError['code'], (kind: string) => Message> = {
  damaged: (kind) => m.damaged({ kind }),
  newer: () => m.newer,
  'wrong-kind': (kind) => m.wrongKind({ kind }),
  'too-large': () => m.tooLarge({ megabytes: LIMITS.linkBytes / 2 ** 20 }),
  invalid: () => m.invalid({ word: LIMITS.wordCharacters, hint: LIMITS.hintCharacters }),
};

export function linkError(
  code: LinkError['code'],
  noun: Noun,
  text = TEXTS[code](KINDS[noun]),
): LinkError {
  return { ok: false, code, text, message: inEnglish(text) };
}
