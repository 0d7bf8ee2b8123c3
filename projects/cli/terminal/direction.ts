import type { Span } from './line';

// Invisible marks, for terminals that reorder right-to-left text. The others ignore them.
export const LEFT_TO_RIGHT = '\u200e';
export const RIGHT_TO_LEFT = '\u200f';

// The blocks from Hebrew to Arabic, and their presentation forms.
const RIGHT_TO_LEFT_TEXT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const BEFORE_LATIN = /^[^a-z]*/i;

/** Lays a whole line out from the right. */
export const isolated = (line: Span[]): Span[] => [{ code: '\u2067' }, ...line, { code: '\u2069' }];

export const hasRightToLeft = (text: string) => RIGHT_TO_LEFT_TEXT.test(text);

/** A terminal's lines run left to right, which would put a sentence's full stop at its start. */
export function withDirection(text: string): string {
  const isOpen = hasRightToLeft(BEFORE_LATIN.exec(text)![0]) && /\p{P}$/u.test(text);
  return isOpen ? text + RIGHT_TO_LEFT : text;
}
