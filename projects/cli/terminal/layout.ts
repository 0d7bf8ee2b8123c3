import {
  hasRightToLeft,
  LEFT_TO_RIGHT,
  spansOf,
  styled,
  textOf,
  type Line,
  type Span,
  type Style,
} from './line';

const plain = (line: Line) =>
  typeof line === 'string' ? line : spansOf(line).map(textOf).join('');

export const widthOf = (line: Line) => columnsOf(plain(line));

/** Fills lines with these words. One that is too wide gets a line to itself. */
export function fill(words: readonly Line[], width: number, gap = ' '): Span[][] {
  const lines: Span[][] = [];
  let used = Infinity;
  for (const word of words) {
    used += gap.length + widthOf(word);
    if (used <= width) {
      lines.at(-1)!.push(gap, ...spansOf(word));
    } else {
      lines.push([...spansOf(word)]);
      used = widthOf(word);
    }
  }
  return lines;
}

/** Breaks text between words. */
export function wrap(text: string, width: number, style?: Style): Line[] {
  const lines = fill(text.split(' '), width).map((words) => words.join(''));
  return lines.map((line) => (style ? styled(style, line) : line));
}

/** Lines up cells in columns. A cell that is over 40 wide pushes only its own row. */
export function table(rows: readonly (readonly Line[])[], gap = 2): Span[][] {
  const sizes = rows.map((row) => row.slice(0, -1).map(widthOf));
  const widths: number[] = [];
  for (const row of sizes) {
    row.forEach(
      (size, column) => (widths[column] = Math.max(widths[column] ?? 0, size > 40 ? 0 : size)),
    );
  }
  return rows.map((row, at) => {
    // A terminal would let neighbouring right-to-left cells change places.
    const fence =
      row.length > 1 && row.some((cell) => hasRightToLeft(plain(cell))) ? LEFT_TO_RIGHT : '';
    const spans: Span[] = [fence];
    sizes[at]!.forEach((size, column) => {
      spans.push(
        ...spansOf(row[column]!),
        fence + ' '.repeat(Math.max(widths[column]! - size, 0) + gap),
      );
    });
    return spans.concat(row.at(-1) ?? []);
  });
}

// Latin, Greek and Cyrillic without combining marks, common punctuation, and box drawing.
const ONE_COLUMN_EACH = /^[ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027\u2500-\u259f]*$/;

/** The columns that a terminal gives a text: two for a wide character, and none for an accent. */
function columnsOf(text: string): number {
  if (ONE_COLUMN_EACH.test(text)) return text.length;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Loading it slows the start.
  return (require('string-width') as typeof import('string-width')).default(text);
}
