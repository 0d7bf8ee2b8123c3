import { walkXml, type Attribute } from '../formats/xml';
import { MOST_COLUMNS } from '../table/table';
import { Grid, Tally } from './grid';
import type { Parts } from './parts';

/** Comments, drawings, and the stored copies of other files' sheets. */
const NOT_SHOWN = new Set(['annotation', 'shapes', 'dde-links', 'tracked-changes']);
/** Of one text along a row. A word and a hint need no more. */
const MOST_REPEATS = 8;
const SPACES = new Set(['p', 's', 'tab', 'line-break']);

const isCell = (name: string) => name === 'table-cell' || name === 'covered-table-cell';
const isHidden = (attribute: Attribute) => (attribute('visibility') ?? 'visible') !== 'visible';
const repeatsOf = (count: string | undefined) => Math.max(Math.floor(Number(count)) || 1, 1);

/** The sheets of an OpenDocument spreadsheet, which stores each cell's text as it is shown. */
export function odsSheets(parts: Parts): Grid[] {
  const tally = new Tally();
  const sheets: Grid[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let style: string | undefined;
  let [line, column] = [1, 0];
  let row = { repeats: 1, isHidden: false, cells: [] as [column: number, text: string][] };
  let cell: { repeats: number; text: string; value: string; isError: boolean } | undefined;

  function open(name: string, attribute: Attribute, parent: string | undefined): boolean {
    if (NOT_SHOWN.has(name)) return false;
    if (cell) {
      // Beside its paragraphs, a cell holds the drawings that are anchored to it.
      const isText = isCell(parent!)
        ? name === 'p' || name === 'h'
        : !/table|frame|shape/.test(name);
      if (isText && SPACES.has(name) && cell.text) cell.text += name === 'p' ? '\n' : ' ';
      return isText && !cell.isError;
    }
    if (isCell(name)) {
      const repeats = repeatsOf(attribute('number-columns-repeated'));
      const value = attribute('string-value') ?? attribute('value') ?? '';
      const isError = attribute('calcext:value-type') === 'error';
      cell = { repeats, text: '', value: isError ? '' : value, isError };
      sheets
        .at(-1)!
        .mergeDown(line, column, line + repeatsOf(attribute('number-rows-spanned')) - 1);
    } else if (name === 'table-row') {
      const repeats = repeatsOf(attribute('number-rows-repeated'));
      row = { repeats, isHidden: isHidden(attribute), cells: [] };
      column = 0;
    } else if (name === 'table-column') {
      const repeats = repeatsOf(attribute('number-columns-repeated'));
      if (isHidden(attribute)) sheets.at(-1)!.hideColumns(column, repeats);
      column += repeats;
    } else if (name === 'table') {
      const hides = attribute('display') === 'false' || hiddenStyles.has(attribute('style-name'));
      sheets.push(new Grid(attribute('name') ?? '', hides, tally));
      [line, column] = [1, 0];
    } else if (name === 'style') style = attribute('name');
    else if (name === 'table-properties' && attribute('display') === 'false')
      hiddenStyles.add(style);
    return true;
  }

  function close(name: string): void {
    if (cell && isCell(name)) {
      const text = cell.text || cell.value;
      const end = text ? Math.min(column + Math.min(cell.repeats, MOST_REPEATS), MOST_COLUMNS) : 0;
      for (let at = column; at < end; at++) row.cells.push([at, text]);
      column += cell.repeats;
      cell = undefined;
    } else if (name === 'table-row') {
      // A row may repeat a million times. Its first copy is enough to report it as a repeat.
      for (let copy = 0; copy < Math.min(row.repeats, 2); copy++) {
        for (const [at, text] of row.cells) sheets.at(-1)!.add(line + copy, at, text, row.isHidden);
      }
      line += row.repeats;
    }
  }

  walkXml(parts.take('content.xml')!, {
    open,
    close,
    text(text, parent) {
      if (cell && !isCell(parent!)) cell.text += text;
    },
  });
  return sheets;
}
