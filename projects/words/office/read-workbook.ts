import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import type { How, ReadOptions } from '../reading';
import { chooseSheets, isOnShow } from '../sections/choose';
import { withHeadings } from '../sections/headings';
import { namesColumns } from '../table/header';
import { readTable } from '../table/read-table';
import type { Table } from '../table/table';
import { firstOf } from '../text/lines';
import { readText } from '../text/read-text';
import type { Grid } from './grid';
import { messages as m } from './messages';

const DEEPEST_HEADING = 20;

/** The sheets that the user asked for, or else the first that holds more than a cover note. */
export function chooseGrids(sheets: Grid[], options: ReadOptions, found: Collector) {
  const shown = sheets.filter(isOnShow);
  return chooseSheets(sheets, shown.find((sheet) => !isCover(sheet)) ?? shown[0], options, found);
}

export function readWorkbook(sheets: Grid[], options: ReadOptions, found: Collector): Partial<How> {
  const { chosen, how } = chooseGrids(sheets, options, found);
  const [first, ...others] = chosen.map((sheet) => {
    if (chosen.length > 1 || sheets.filter(isOnShow).length > 1) {
      found.outline.startSheet(excerpt(sheet.name));
    }
    return readSheet(sheet, options, found);
  });
  const isOneLanguage = others.every(({ language }) => !language || language === first!.language);
  return { ...first, ...how, ...(!isOneLanguage && { language: null }) };
}

/** A few lines such as “Exported on Monday”, in front of the sheet with the words. */
function isCover(sheet: Grid): boolean {
  if (sheet.size > 3 || !sheet.hasOneColumn()) return false;
  return [...sheet.rows()].some(({ cells }) => cells.join('').split(' ', 3).length === 3);
}

function readSheet(sheet: Grid, options: ReadOptions, found: Collector): Partial<How> {
  const rows = () => sheet.rows();
  const line = sheet.firstHiddenRow;
  if (line) found.note(m.hiddenRows({ line }));
  // A hidden column is read only if it is chosen.
  const how = sheet.hasOneColumn()
    ? readColumn(rows, options, found)
    : readTable(
        { rows: withRowHeadings(rows), reserved: [...sheet.hiddenColumns] },
        options,
        found,
      );
  for (const [column, truth] of sheet.truthValues) {
    const isRead = sheet.hasOneColumn() || [how.wordColumn, how.hintColumn].includes(column + 1);
    if (isRead) found.note(m.truthValue(truth));
  }
  return how;
}

export function withRowHeadings(rows: Table['rows']): Table['rows'] {
  return withHeadings(rows, ({ cells }) => cells.map((cell) => cell.slice(0, 300)).join('\t'));
}

/** One column is read as lines of text: it may be pairs, or CSV opened with the wrong separator. */
export function readColumn(
  rows: Table['rows'],
  options: ReadOptions,
  found: Collector,
): Partial<How> {
  const isNamed = namesColumns(firstOf(rows(), 1)[0]?.cells ?? []);
  const header = options.header ?? (isNamed || undefined);
  return readText(columnAsText(rows), { ...options, header }, found);
}

/** Each row is on the line of its number, and a heading is written as in Markdown. */
export function columnAsText(rows: Table['rows']): string {
  const pieces: string[] = [];
  let last = 1;
  for (const { line, cells, heading } of rows()) {
    const text = heading
      ? `#${'#'.repeat(Math.min(heading.level, DEEPEST_HEADING))} ${heading.text}`
      : cells.join('');
    pieces.push('\n'.repeat(line - last), text.replace(/[\r\n\0]/g, ' '));
    last = line;
  }
  return pieces.join('');
}
