import type { Sheet } from '../sections/choose';
import { LIMITS } from '../limits';
import { messages } from '../messages';
import { limitCount, Refusal, tooLarge } from '../refusal';
import { isFilled, MOST_COLUMNS, type Row } from '../table/table';
import { asideOf } from '../text/lines';

/** Each merged cell makes every row beside it wider, so only the first columns count. */
const MOST_MERGED = 16;

/** What the sheets of one workbook come to. A few bytes can repeat a long text a million times. */
export class Tally {
  sheets = 0;
  cells = 0;
  characters = 0;

  addText(length: number): void {
    this.characters += length;
    if (this.characters > LIMITS.fileBytes) throw new Refusal(tooLarge(messages.tooLargeUnpacked));
  }
}

/** The cells of a sheet that hold text. Empty ones take no room, however they are formatted. */
export class Grid implements Sheet {
  /** From 0. */
  readonly hiddenColumns = new Set<number>();
  firstHiddenRow: number | undefined;
  /** The first truth value of each column that has one. */
  readonly truthValues = new Map<number, { line: number; value: string }>();

  /** The last row of each cell that is merged downwards, by its own row and column. */
  private readonly merges = new Map<string, number>();
  private readonly lines: number[] = [];
  private readonly columns: number[] = [];
  private readonly texts: string[] = [];

  constructor(
    readonly name: string,
    readonly isHidden: boolean,
    private readonly tally: Tally,
  ) {
    limitCount(++tally.sheets, LIMITS.sheets, 'sheets');
  }

  get size(): number {
    return this.texts.length;
  }

  /** Cells come row by row. */
  add(line: number, column: number, text: string, isRowHidden: boolean): void {
    if (column >= MOST_COLUMNS) return;
    this.tally.addText(text.length);
    if (!isFilled(text)) return;
    const lastLine = this.lines.at(-1) ?? 0;
    const empty =
      line > lastLine ? line - lastLine - 1 + column : column - this.columns.at(-1)! - 1;
    this.tally.cells += Math.max(empty, 0) + 1;
    limitCount(this.tally.cells, LIMITS.cells, 'allCells');
    if (isRowHidden) this.firstHiddenRow ??= line;
    this.lines.push(line);
    this.columns.push(column);
    this.texts.push(text);
  }

  hideColumns(first: number, count: number): void {
    const end = Math.min(first + count, MOST_COLUMNS);
    for (let column = Math.max(first, 0); column < end; column++) this.hiddenColumns.add(column);
  }

  mergeDown(line: number, column: number, lastLine: number): void {
    if (lastLine > line && column < MOST_MERGED) this.merges.set(`${line} ${column}`, lastLine);
  }

  hasOneColumn(): boolean {
    return this.columns.every((column) => column === this.columns[0]);
  }

  /** A merged cell shows in each of its rows that holds anything else. */
  *rows(): Generator<Row> {
    let merged: { column: number; text: string; lastLine: number }[] = [];
    for (let at = 0; at < this.size;) {
      const line = this.lines[at]!;
      const cells: string[] = [];
      for (; this.lines[at] === line; at++) {
        while (cells.length < this.columns[at]!) cells.push('');
        cells[this.columns[at]!] = this.texts[at]!;
      }
      merged = merged.filter(({ column, lastLine }) => lastLine >= line && !cells[column]);
      for (const { column, text } of merged) {
        while (cells.length < column) cells.push('');
        cells[column] = text;
      }
      for (const [column, text] of this.merges.size > 0 ? cells.entries() : []) {
        const lastLine = this.merges.get(`${line} ${column}`);
        if (lastLine && text) merged.push({ column, text, lastLine });
      }
      yield { line, cells, aside: cells.length === 1 ? asideOf(cells[0]!) : undefined };
    }
  }
}
