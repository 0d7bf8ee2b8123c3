import type { Message } from 'guess-the-word/engine';
import { excerpt } from '../clean-text';
import { outsideQuotes } from './fields';
import type { Lines } from './lines';
import { messages as m } from './messages';

/** In the order that settles a tie. The last two are what word processors make of ` - `. */
export const SEPARATORS: readonly string[] = ['\t', ';', '|', ',', ':', '=', ' - ', ' – ', ' — '];

const NAMED = new Map([
  ['tab', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
  ['colon', ':'],
  ['space', ' '],
]);

/** A separator as it was typed: itself, its name, or with `\t` and `\n` for what cannot be typed. */
export function parseSeparator(typed: string): string {
  return NAMED.get(typed.toLowerCase()) ?? typed.replaceAll('\\t', '\t').replaceAll('\\n', '\n');
}

/** For a sentence: “commas”, or the separator in quotes. */
export function nameSeparator(separator: string): Message {
  const name = [...NAMED].find(([, named]) => named === separator)?.[0] ?? 'other';
  return m.separatorName({ name, text: excerpt(separator.replaceAll('\n', '\\n'), 20) });
}

export interface Census {
  /** The lines that are not set aside. */
  total: number;
  /** The separator on most lines, and on how many. */
  commonest: { separator: string; lines: number } | undefined;
  /** The first line whose quoted field runs on into the next. */
  runsOn: number | undefined;
}

export function takeCensus(lines: Lines, separators: readonly string[]): Census {
  const counts = separators.map((separator) => ({ separator, lines: 0 }));
  const census: Census = { total: 0, commonest: undefined, runsOn: undefined };
  for (const { line, text, aside } of lines()) {
    if (aside) continue;
    census.total++;
    const outside = outsideQuotes(text, separators);
    if (outside !== text && text.includes('\n')) census.runsOn ??= line;
    // The semicolon of `&nbsp;` parts nothing.
    const bare = outside.includes('&') ? outside.replace(/&#?\w{2,8};/g, '') : outside;
    for (const count of counts) if (bare.includes(count.separator)) count.lines++;
  }
  census.commonest = counts
    .sort((one, other) => other.lines - one.lines)
    .find(({ lines }) => lines);
  return census;
}
