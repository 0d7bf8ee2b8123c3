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
