import { replaceEvery } from './replace-every';

// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first.
// Where the list separator is a semicolon, Excel also starts a cell after each semicolon or line
// break, and likewise with commas. Apostrophes that were there already get one more, so that the guard can be taken off.
const UNGUARDED = /(^|[,;\t\r\n])(?=['"]*[=+\-@＝＋－＠])/g;
const GUARDED = /(?<=^|[,;\t\r\n])'(?=['"]*[=+\-@＝＋－＠])/g;

export function withFormulaGuard(cell: string): string {
  return cell.replace(UNGUARDED, "$1'");
}

export function withoutFormulaGuard(cell: string): string {
  return cell.includes("'") ? replaceEvery(cell, GUARDED, '') : cell;
}
