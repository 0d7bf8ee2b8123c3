import { walkXml, type Attribute } from '../formats/xml';
import { isFilled, MOST_COLUMNS, type Row } from '../table/table';
import { asideOf } from '../text/lines';
import type { Parts } from './parts';

/** A line of a document, which has one cell, or a row of one of its tables. */
export interface Block extends Row {
  kind: 'text' | 'heading' | 'item' | 'row';
  /** For a row: the most cells that a row of its table has. */
  table?: { width: number };
}

/** Tracked deletions, earlier formatting, a second copy of a text box, ruby text and tab stops. */
const NOT_SHOWN = new Set(['del', 'moveFrom', 'pPrChange', 'rPrChange', 'Fallback', 'rt', 'tabs']);
const MOST_SPANNED = 16;
const MARKS = new Map([
  ['tab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);

const isOff = (attribute: Attribute) => /^(0|false|off)$/.test(attribute('val') ?? '');

/** The body of a Word document, in order. A table inside a cell is that cell's text. */
export function blocksOf(parts: Parts, body: string): Block[] {
  const styles = kindsOfStyles(parts.take('word/styles.xml'));
  const blocks: Block[] = [];
  let [line, depth, text, isRunHidden] = [0, 0, '', false];
  let kind: Block['kind'] = 'text';
  let table = { width: 0 };
  let cells: string[] = [];
  let span = 1;

  function open(name: string, attribute: Attribute, parent: string | undefined): boolean {
    if (name === 'r') isRunHidden = false;
    else if (name === 'vanish') isRunHidden = !isOff(attribute);
    else if (parent === 'r' && !isRunHidden) text += MARKS.get(name) ?? '';
    else if (name === 'pStyle') kind = styles.get(attribute('val')) ?? 'text';
    else if (name === 'numId' && kind !== 'heading') kind = isOff(attribute) ? 'text' : 'item';
    else if (name === 'tbl' && ++depth === 1) table = { width: 0 };
    else if (name === 'gridSpan' && depth === 1) span = Number(attribute('val')) || 1;
    return !NOT_SHOWN.has(name);
  }

  function close(name: string): void {
    if (name === 'tbl') depth--;
    else if (name === 'p') {
      if (depth > 0) text += '\n';
      else addLines();
      kind = 'text';
    } else if (name === 'tc' && depth === 1) {
      const end = Math.min(cells.length + Math.min(span, MOST_SPANNED), MOST_COLUMNS);
      for (; cells.length < end; text = '') cells.push(text);
      [text, span] = ['', 1];
    } else if (name === 'tr' && depth === 1) {
      table.width = Math.max(table.width, cells.length);
      // A table of one column is only a frame around lines.
      if (cells.length === 1 && table.width === 1) addLines(cells[0]!.trimEnd());
      else if (cells.some(isFilled)) addRow();
      else line++;
      cells = [];
    }
  }

  function addRow(): void {
    const aside = cells.slice(1).some(isFilled) ? undefined : asideOf(cells[0]!);
    blocks.push({ line: ++line, cells, aside, kind: 'row', table });
  }

  function addLines(lines = text): void {
    for (const piece of lines.split('\n')) {
      line++;
      if (isFilled(piece)) blocks.push({ line, cells: [piece], kind });
    }
    text = '';
  }

  walkXml(parts.take(body)!, {
    open,
    close,
    text(piece, parent) {
      // Only a tag breaks a line: a line break in the text shows as a space.
      if (parent === 't' && !isRunHidden) text += piece.replace(/[\r\n]+/g, ' ');
    },
  });
  return blocks;
}

/** A style's id is in the author's language, but its name is always English. */
function kindsOfStyles(xml: string | undefined): Map<string | undefined, Block['kind']> {
  const kinds = new Map<string | undefined, Block['kind']>();
  let id: string | undefined;
  if (!xml) return kinds;
  walkXml(xml, {
    open(name, attribute) {
      if (name === 'style') id = attribute('styleId');
      else if (name === 'numId' && !kinds.has(id) && !isOff(attribute)) kinds.set(id, 'item');
      else if (name === 'name' && /^(heading \d|title|subtitle)$/i.test(attribute('val') ?? '')) {
        kinds.set(id, 'heading');
      }
    },
  });
  return kinds;
}
