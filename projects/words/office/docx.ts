import { excerpt } from '../clean-text';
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
const DEEPEST_STYLE = 10;
const MARKS = new Map([
  ['tab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);

const isOff = (attribute: Attribute) => /^(0|false|off)$/.test(attribute('val') ?? '');

interface Style {
  kind?: Block['kind'];
  /** Of a heading. A title is above them all. */
  level?: number;
  isHidden?: boolean;
  basedOn?: string;
}

/** A paragraph that is being read. One in a text box interrupts the one that it is anchored to. */
interface Paragraph extends Style {
  text: string;
  /** Its mark is deleted, so the next paragraph carries it on. */
  isJoined?: boolean;
}

/** The body of a Word document, in order. A table inside a cell is that cell's text. */
export function blocksOf(parts: Parts, body: string): Block[] {
  const styles = stylesOf(parts.take('word/styles.xml'));
  const blocks: Block[] = [];
  const interrupted: { paragraph: Paragraph; depth: number }[] = [];
  /** For each content control that is open, whether it shows only its placeholder. */
  const controls: boolean[] = [];
  let [line, depth, isRunHidden] = [0, 0, false];
  let paragraph: Paragraph = { text: '' };
  let table = { width: 0 };
  let cells: string[] = [];
  let above: string[] = [];
  let cell = { text: '', span: 1, isMerged: false };
  const isShown = () => !isRunHidden && !controls.includes(true);
  const spanOf = (attribute: Attribute) => Math.min(Number(attribute('val')) || 0, MOST_SPANNED);

  function open(name: string, attribute: Attribute, parent: string | undefined): boolean {
    if (name === 'r') isRunHidden = paragraph.isHidden ?? false;
    else if (name === 'vanish') isRunHidden = !isOff(attribute);
    else if (name === 'rStyle') isRunHidden = styles.get(attribute('val'))?.isHidden ?? isRunHidden;
    else if (parent === 'r' && isShown()) paragraph.text += MARKS.get(name) ?? '';
    else if (name === 'pStyle') Object.assign(paragraph, styles.get(attribute('val')));
    else if (name === 'numId' && !paragraph.level)
      paragraph.kind = isOff(attribute) ? 'text' : 'item';
    else if (name === 'del' && parent === 'rPr') paragraph.isJoined = true;
    else if (name === 'sdt') controls.push(false);
    else if (name === 'showingPlcHdr') controls[controls.length - 1] = !isOff(attribute);
    else if (name === 'txbxContent') {
      interrupted.push({ paragraph, depth });
      // Whatever is inside, a table too, comes as lines of its own.
      [paragraph, depth] = [{ text: '' }, -Infinity];
    } else if (name === 'tbl' && ++depth === 1) [table, above] = [{ width: 0 }, []];
    else if (depth === 1 && name === 'gridBefore')
      cells = Array(Math.max(spanOf(attribute), 0)).fill('');
    else if (depth === 1 && name === 'gridSpan') cell.span = Math.max(spanOf(attribute), 1);
    else if (depth === 1 && name === 'vMerge') cell.isMerged = attribute('val') !== 'restart';
    return !NOT_SHOWN.has(name);
  }

  function close(name: string): void {
    if (name === 'tbl') depth--;
    else if (name === 'sdt') controls.pop();
    else if (name === 'txbxContent') ({ paragraph, depth } = interrupted.pop()!);
    else if (name === 'p') {
      if (paragraph.isJoined) return void (paragraph = { text: paragraph.text });
      if (depth > 0) cell.text += `${paragraph.text}\n`;
      else addLines(paragraph);
      paragraph = { text: '' };
    } else if (name === 'tc' && depth === 1) {
      const end = Math.min(cells.length + cell.span, MOST_COLUMNS);
      let text = cell.isMerged ? (above[cells.length] ?? '') : cell.text;
      for (; cells.length < end; text = '') cells.push(text);
      cell = { text: '', span: 1, isMerged: false };
    } else if (name === 'tr' && depth === 1) {
      table.width = Math.max(table.width, cells.length);
      // A table of one column is only a frame around lines.
      if (cells.length === 1 && table.width === 1) addLines({ text: cells[0]!.trimEnd() });
      else if (cells.some(isFilled)) addRow();
      else line++;
      [above, cells] = [cells, []];
    }
  }

  function addRow(): void {
    const aside = cells.slice(1).some(isFilled) ? undefined : asideOf(cells[0]!);
    blocks.push({ line: ++line, cells, aside, kind: 'row', table });
  }

  function addLines({ text, kind = 'text', level }: Paragraph): void {
    for (const piece of text.split('\n')) {
      line++;
      const heading = level ? { text: excerpt(piece), level } : undefined;
      if (isFilled(piece)) blocks.push({ line, cells: [piece], kind, heading });
    }
  }

  walkXml(parts.take(body)!, {
    open,
    close,
    text(piece, parent) {
      // Only a tag breaks a line: a line break in the text shows as a space.
      if (parent === 't' && isShown()) paragraph.text += piece.replace(/[\r\n]+/g, ' ');
    },
  });
  return blocks;
}

/** A style's id is in the author's language, but its name is always English. */
function stylesOf(xml: string | undefined): Map<string | undefined, Style> {
  const styles = new Map<string | undefined, Style>();
  let style: Style = {};
  if (!xml) return styles;
  walkXml(xml, {
    open(name, attribute) {
      if (name === 'style') styles.set(attribute('styleId'), (style = {}));
      else if (name === 'vanish') style.isHidden = !isOff(attribute);
      else if (name === 'basedOn') style.basedOn = attribute('val');
      else if (name === 'numId' && !isOff(attribute)) style.kind ??= 'item';
      else if (name === 'name') {
        const [heading, number = 0] =
          /^(?:heading (\d)|title|subtitle)$/i.exec(attribute('val') ?? '') ?? [];
        if (heading) Object.assign(style, { kind: 'heading', level: Number(number) + 1 });
      }
      return !NOT_SHOWN.has(name);
    },
  });
  for (const own of styles.values()) {
    let base = own;
    for (
      let step = 0;
      step < DEEPEST_STYLE && base.isHidden === undefined && base.basedOn;
      step++
    ) {
      base = styles.get(base.basedOn) ?? {};
    }
    own.isHidden = base.isHidden;
  }
  return styles;
}
