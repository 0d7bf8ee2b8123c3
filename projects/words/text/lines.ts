import { withoutTerminalCodes } from '../clean-text';
import type { Aside } from '../reading';
import { replaceEvery } from '../replace-every';
import type { Heading } from '../table/table';
import { afterQuote } from './fields';

export interface Line {
  /** Its number in the file, from 1. */
  line: number;
  text: string;
  aside: Aside | undefined;
  heading?: Heading;
  /** A sentence from the line below it. */
  example?: string;
}

/** Lines are walked afresh for each question, so that millions are never in memory at once. */
export type Lines = () => Iterable<Line>;

/** Takes out what could hide a separator or pose as one, as the `;` of a colour code would. */
export function prepare(text: string): string {
  const visible = replaceEvery(withoutTerminalCodes(text), '\ufeff', '');
  const unixLines = replaceEvery(replaceEvery(visible, '\r\n', '\n'), '\r', '\n');
  return replaceEvery(unixLines, /[\xa0\u202f]/, ' ');
}

/** The lines that hold text. A quoted field may run over several, which then count as one. */
export function* linesOf(text: string, separators: readonly string[]): Generator<Line> {
  const next = (sought: string, from: number) => {
    const place = text.indexOf(sought, from);
    return place < 0 ? text.length : place;
  };
  let quote = next('"', 0);
  let isTop = true;
  const bodyStart = FRONT_MATTER.exec(text.slice(0, 5000))?.[0].length ?? 0;
  for (let start = 0, line = 1; start < text.length; line++) {
    for (; text[start] === '\n'; start++) line++;
    const first = line;
    let end = next('\n', start);
    const firstLine = text.slice(start, end);
    const aside: Aside | undefined =
      start < bodyStart || (isTop && SEP_LINE.test(firstLine)) ? 'setting' : asideOf(firstLine);
    while (quote < end) {
      const after = aside ? end : afterQuote(text, quote, separators);
      for (; end < after; line++) end = next('\n', end + 1);
      quote = next('"', after);
    }
    const whole = line === first ? firstLine : text.slice(start, end);
    if (whole.trim() !== '') {
      isTop &&= aside === 'fence';
      yield { line: first, text: whole, aside };
    }
    start = end + 1;
  }
}

export function countLines(text: string): number {
  let count = 1;
  for (let at = 0; (at = text.indexOf('\n', at) + 1);) count++;
  return count;
}

/** The settings at the top of a Markdown file, between lines of `---` or `+++`. */
const FRONT_MATTER = /^\s*(---|\+\+\+) *\n+[\w-]+ ?[:=].*\n(?:.*\n)*?\1 *(?:\n|$)/;
const SEP_LINE = /^"?sep=(.)"?[,;\t]*$/i;

/** The separator that Excel's `sep=;` line declares. */
export function declaredSeparator(text: string): string | undefined {
  for (const line of linesOf(text, [])) {
    if (line.aside !== 'fence') return SEP_LINE.exec(line.text)?.[1];
  }
  return undefined;
}

const MAY_BE_ASIDE = /^ *[#/[`~]/;
const ASIDES: [Aside, RegExp][] = [
  ['setting', /^#(?:separator|html|tags|columns|notetype|deck|\w+ column):/i],
  // A lone # before a separator heads a column of numbers, and #N/A is a spreadsheet's error.
  ['comment', /^(?:#(?! ?[,;|\t]|N\/A|(?:REF|VALUE|NUM|DIV\/0)!|NAME\?)|\/\/)/],
  ['section', /^\[[^[\]]*\][,;\t]*$/],
  ['fence', /^(?:```|~~~)[`~]* ?[a-z]*$/i],
];

export function asideOf(text: string): Aside | undefined {
  if (!MAY_BE_ASIDE.test(text)) return undefined;
  const trimmed = text.trim();
  return ASIDES.find(([, pattern]) => pattern.test(trimmed))?.[0];
}

/** The first lines or rows that are not set aside. */
export function firstOf<Item extends { aside?: Aside }>(items: Iterable<Item>, count: number) {
  const first: Item[] = [];
  for (const item of items) {
    if (!item.aside && first.push(item) === count) break;
  }
  return first;
}

export function rewritten(lines: Lines, rewrite: (text: string) => string): Lines {
  return function* () {
    for (const line of lines()) {
      if (line.aside) yield line;
      else {
        const text = rewrite(line.text);
        if (text.trim() !== '') yield { ...line, text };
      }
    }
  };
}
