import type { Aside } from '../reading';
import { MOST_COLUMNS, type Row, type Table } from '../table/table';
import { JUDGED_LENGTH } from './fields';
import { firstOf, type Lines } from './lines';

const JUDGED_LINES = 200;

const BETWEEN_CELLS = /(?<!\\)\|/;
const EMPHASIS =
  /(\*{1,3}|`)(?=\S)([^*`]+)(?<=\S)\1|(?<![\p{L}\d_])(_{1,2})([^_]+)\3(?![\p{L}\d])/gu;
const LINK = /\[([^[\]]*)\]\([^()]*\)/g;

/** The line under a table's header: `|---|:-:|`. */
const isRule = (text: string) =>
  /^[-|: \t]+$/.test(text) && text.includes('|') && /--|:-|-:/.test(text);

function cellsOf(line: string): string[] {
  const text = line.trim().replace(/^\||(?<!\\)\|$/g, '');
  return text.split(text.includes('\\') ? BETWEEN_CELLS : '|', MOST_COLUMNS);
}

function withoutMarkup(cell: string): string {
  if (cell.length > JUDGED_LENGTH || !/[*_`[<\\]/.test(cell)) return cell;
  return cell
    .replace(LINK, '$1')
    .replace(EMPHASIS, '$2$4')
    .replace(/<br ?\/?>/gi, ' ')
    .replace(/\\([|*_\\])/g, '$1');
}

/** All the tables of a Markdown text as one, under the first one's header. */
export function markdownTable(lines: Lines): Table | undefined {
  const first = firstOf(lines(), JUDGED_LINES);
  const top = first.find(({ text }, at) => text.includes('|') && isRule(first[at + 1]?.text ?? ''));
  if (!top) return undefined;

  function* rows(): Generator<Row> {
    // A row waits for the next line, which may be a rule that makes it a header.
    let held: Row | undefined;
    for (const { line, text, aside, heading } of lines()) {
      const isOutside = line < top!.line || !text.includes('|');
      const role: Aside | undefined =
        aside ?? (isOutside ? 'outside' : isRule(text) ? 'header' : undefined);
      if (held && role === 'header' && held.line > top!.line) held.aside ??= 'header';
      if (held) yield held;
      held = { line, aside: role, heading, cells: role ? [] : cellsOf(text) };
    }
    if (held) yield held;
  }
  const header = { line: top.line, cells: cellsOf(top.text).map(withoutMarkup) };
  return { rows, header, textOf: withoutMarkup };
}
