import type { styleText } from 'node:util';

export type Style = Parameters<typeof styleText>[0];
/** A `code` is the command's own, takes no room, and is written as it is. */
export type Span = string | { text: string; style: Style } | { code: string };
export type Line = Span | readonly Span[];

export const styled = (style: Style, text: string): Span => ({ text, style });
export const spansOf = (line: Line): readonly Span[] =>
  Array.isArray(line) ? line : [line as Span];
export const textOf = (span: Span) =>
  typeof span === 'string' ? span : 'text' in span ? span.text : '';

/** Styles a value wherever a sentence has put it. */
export function highlight(sentence: string, value: string, style: Style): Span[] {
  return sentence
    .split(value)
    .flatMap((part, at) => (at > 0 ? [styled(style, value), part] : part));
}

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
