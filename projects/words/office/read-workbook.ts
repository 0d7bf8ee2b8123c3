import type { Collector } from '../collector';
import { chooseSheets } from '../formats/sheets';
import type { How, ReadOptions } from '../reading';
import { readTable } from '../table/read-table';
import type { Grid } from './grid';
import { messages as m } from './messages';
import { readColumn } from './read-column';

export function readWorkbook(sheets: Grid[], options: ReadOptions, found: Collector): Partial<How> {
  const shown = sheets.filter(({ size, isHidden }) => size > 0 && !isHidden);
  const usual = shown.find((sheet) => !isCover(sheet)) ?? shown[0];
  const { chosen, how } = chooseSheets(sheets, usual, options, found);
  const [first, ...others] = chosen.map((sheet) => readSheet(sheet, options, found));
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
  if (sheet.hasOneColumn()) return readColumn(rows, options, found);
  // A hidden column is read only if it is chosen.
  return readTable({ rows, reserved: [...sheet.hiddenColumns] }, options, found);
}
