// A scheme with a column for each week or group, turned into a table with a row for each word.
import { excerpt } from '../clean-text';
import { LIST_MARKER, most } from '../prose';
import type { ReadOptions } from '../reading';
import { namesColumns } from '../table/header';
import { isFilled, type Place, type Row, type Table } from '../table/table';
import { firstOf } from '../text/lines';
import { groupIn, headingPeriod, isColour, isTermOrSeason } from './labels';

const MOST_TITLES = 5;
const ROW_ABOUT_WORDS = /^(focus|rule|pattern|sound|topic|theme|date|test)/i;

/** The columns under one label: a word, and perhaps its number and hint. */
interface Lane {
  start: number;
  end: number;
  label?: string;
}

/** The lanes of a row such as `Week 1,Week 2` or `Red group,,Blue group,`. */
function lanesOf(cells: string[]): Lane[] | undefined {
  const filled = cells.filter(isFilled);
  if (!most(filled, (cell) => /[\d ]/.test(cell))) return undefined;
  const texts = cells.map((cell) => excerpt(cell));
  const kinds = texts.map((text) => headingPeriod(text)?.unit ?? (groupIn(text) && 'group'));
  const kind = kinds.findLast(Boolean);
  const starts = [...cells.keys()].filter((at) => kind && kinds[at] === kind);
  if (starts.length < 2 || starts.length <= filled.length / 2) return undefined;
  // With the week beside them, the groups are columns of an ordinary table.
  if (kind === 'group' && starts[0]! > 0 && isFilled(cells[0]!)) return undefined;
  return starts.map((start, at) => ({
    start,
    end: starts[at + 1] ?? 2 * start - starts[at - 1]!,
    label: texts[start]!,
  }));
}

export function hasWeekColumns(rows: Table['rows']): boolean {
  const top = firstOf(rows(), MOST_TITLES).find(
    ({ cells }) => lanesOf(cells) ?? (cells.filter(isFilled).length > 1 && namesColumns(cells)),
  );
  return top !== undefined && lanesOf(top.cells) !== undefined;
}

const slicesOf = (cells: string[], lanes: Lane[]) =>
  lanes.map(({ start, end }) => cells.slice(start, end));
const filledSlices = (cells: string[], lanes: Lane[]) =>
  slicesOf(cells, lanes).filter((slice) => slice.some(isFilled));
const holdsPhrases = (cells: string[], lanes: Lane[]) =>
  most(filledSlices(cells, lanes), (slice) => {
    const [text = '', more] = slice.filter(isFilled);
    return !more && /^-|\S \S/.test(text.replace(LIST_MARKER, '').trim());
  });
function isSubheader(cells: string[], lanes: Lane[]): boolean {
  const slices = filledSlices(cells, lanes);
  return slices.length > 1 && slices.every(namesColumns);
}

/** The table as it is, unless its columns are weeks or groups. */
export function withWeeksAsRows(table: Table, options: ReadOptions): Table {
  if (table.names || options.header === false || !hasWeekColumns(table.rows)) return table;
  const first = firstOf(table.rows(), 2 * MOST_TITLES);
  const topAt = first.findIndex(({ cells }) => lanesOf(cells));
  const [top, ...body] = first.slice(topAt) as [Row, ...Row[]];
  const topLanes = lanesOf(top.cells)!;
  const width = topLanes[0]!.end - topLanes[0]!.start;
  if (Math.max(options.wordColumn ?? 0, options.hintColumn ?? 0) > width) return table;
  const subheader = body.slice(0, 2).find(({ cells }) => isSubheader(cells, topLanes));
  const arePhrases = body.length < 3 || most(body, ({ cells }) => holdsPhrases(cells, topLanes));

  function* rows(): Generator<Row> {
    let lanes = topLanes;
    let places: Place[] = [];
    let isAtTop = false;
    const enter = (next: Lane[], side: string[] = []) => {
      lanes = next;
      places = lanes.map(({ label }) => ({ labels: [...side, ...(label ? [label] : [])] }));
    };
    for (const row of table.rows()) {
      const { line, cells, aside } = row;
      const next = line >= top.line && lanesOf(cells);
      const side = excerpt(cells.slice(0, lanes[0]!.start).find(isFilled) ?? '');
      if (next) {
        enter(next);
        isAtTop = true;
        yield { line, cells: [], aside: 'section' };
      } else if (aside) {
        // A last week on its own reads as a heading.
        if (row.heading && line > top.line) enter([{ ...topLanes[0]!, label: undefined }]);
        yield row;
      } else if (!cells.some(isFilled)) continue;
      else if (line < top.line) yield { line, cells, aside: 'title' };
      else if (isAtTop && isSubheader(cells, lanes)) yield { line, cells, aside: 'header' };
      else if (
        ROW_ABOUT_WORDS.test(side) ||
        (isAtTop && !arePhrases && holdsPhrases(cells, lanes))
      ) {
        yield { line, cells, aside: 'description' };
      } else {
        isAtTop = false;
        if (groupIn(side) || isColour(side) || isTermOrSeason(side)) enter(lanes, [side]);
        for (const [at, slice] of slicesOf(cells, lanes).entries()) {
          // A document's cell may hold a whole week, a word on each line.
          const pieces = width === 1 ? (slice[0] ?? '').split('\n').map((one) => [one]) : [slice];
          for (const piece of pieces) yield { line, cells: piece, place: places[at] };
        }
      }
    }
  }
  const names = subheader ? filledSlices(subheader.cells, topLanes)[0]! : [];
  return { rows, names, textOf: table.textOf };
}
