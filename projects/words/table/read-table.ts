import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import type { Column, How, ReadOptions } from '../reading';
import { refuse } from '../refusal';
import {
  labelColumnsOf,
  placeReader,
  wordColumnsOf,
  type LabelColumn,
  type WordColumn,
} from '../sections/label-columns';
import { withWeeksAsRows } from '../sections/week-columns';
import { chooseColumns, type Choice } from './choose-columns';
import { meaningOf } from './column-names';
import { noteDoubts, noteGrid, noteUnsplit, noteUnused } from './doubts';
import { findHeader, type Top } from './header';
import { messages as m } from './messages';
import { rowReader, wordsReader } from './row-reader';
import { surveyTable, type Survey } from './survey';
import { isFilled, lastColumnOf, type Place, type Row, type Table } from './table';

export function readTable(given: Table, options: ReadOptions, found: Collector): Partial<How> {
  if (options.layout === 'pairs') refuse('bad-option', m.notPairs);
  const table = withWeeksAsRows(given, options);
  const top = findHeader(table, options);
  const survey = surveyTable(table, top);
  const columns = columnsOf(table, top, survey, options);
  const sparse = new Set(
    columns.filter(({ number }) => (survey.filled[number - 1] ?? 0) <= survey.rows / 2),
  );
  const { labels, wordColumns } = schemeOf(table, columns, sparse, survey, options);
  const reserved = [...(table.reserved ?? []), ...labels.map(({ column }) => column.number - 1)];
  const choice: Choice = wordColumns
    ? { word: wordColumns[0]!.column, isHintFirst: false }
    : chooseColumns(columns, sparse, { ...table, reserved }, survey.firstRows, options);
  const addRow = wordColumns
    ? wordsReader(table, columns.length, wordColumns, found)
    : rowReader(table, columns.length, choice, options, found);
  found.lastLine = survey.lastLine;
  readRows(table, top, labels, addRow, found);

  noteDoubts(top, choice, options, found);
  const used = [...labels, ...(wordColumns ?? [])].map(({ column }) => column);
  const others = columns.filter((column) => !used.includes(column));
  noteUnused(others, choice, table, found);
  if (!options.layout && !options.wordColumn && !table.names && used.length === 0) {
    noteGrid(columns, table.joiner ?? '\t', found);
  }
  const { word, hint, example } = choice;
  if (table.joiner && hint) {
    noteUnsplit(
      survey.unsplit.filter((line) => line !== top.doubt?.line),
      found,
    );
  }

  const languageOf = (column?: Column) =>
    (column && (table.languages?.[column.number - 1] ?? meaningOf(column.name ?? '')?.language)) ??
    null;
  return {
    layout: 'table',
    header: top.header !== undefined,
    columns: columns.map((column) => ({ ...column, samples: column.samples.slice(0, 3) })),
    wordColumn: word.number,
    hintColumn: hint?.number ?? 0,
    exampleColumn: example?.number ?? 0,
    language: languageOf(options.swap ? hint : word),
    hintLanguage: languageOf(options.swap ? word : hint),
  };
}

/** The columns that name sections, and those of the words where a row holds several. */
function schemeOf(
  table: Table,
  columns: Column[],
  sparse: Set<Column>,
  { firstRows, rows }: Survey,
  options: ReadOptions,
): { labels: LabelColumn[]; wordColumns?: WordColumn[] } {
  const shown = columns.filter(({ number }) => !table.reserved?.includes(number - 1));
  const labels = table.isCards
    ? []
    : labelColumnsOf(shown, sparse).filter(({ column }) => column.number !== options.wordColumn);
  if (options.layout === 'plain' && options.separator) {
    const free = shown.filter((column) => !labels.some((label) => label.column === column));
    return { labels, wordColumns: free.map((column) => ({ column })) };
  }
  const isChosen = options.wordColumn !== undefined || !!options.hintColumn;
  const wordColumns = isChosen ? undefined : wordColumnsOf(shown, labels, firstRows);
  // A number or a name for each word makes no sections.
  const isEachAlone = labels.every(
    ({ column }) =>
      !sparse.has(column) && new Set(column.samples).size === Math.min(rows, firstRows.length),
  );
  return { labels: isEachAlone && !wordColumns ? [] : labels, wordColumns };
}

function readRows(
  table: Table,
  { header, firstLine }: Top,
  labels: LabelColumn[],
  addRow: (row: Row) => void,
  found: Collector,
): void {
  const placeOf = placeReader(labels);
  const isLabel = (at: number) => labels.some(({ column }) => column.number === at + 1);
  // Each section may begin with the header again.
  let mayRepeat = table.repeatsHeader || labels.length > 0;
  const isHeader = (cells: string[]) =>
    header?.cells.every((name, at) => name.trim() === (cells[at] ?? '').trim());
  for (const given of table.rows()) {
    const { line, cells, aside, heading } = given;
    mayRepeat ||= heading !== undefined;
    if (aside) found.setAside(line, aside, heading);
    else if (!cells.some(isFilled)) continue;
    else if (line === header?.line || (mayRepeat && isHeader(cells)))
      found.setAside(line, 'header');
    else if (line < firstLine) found.setAside(line, 'title');
    else {
      const row =
        labels.length > 0 ? { ...given, place: within(given.place, placeOf(cells)) } : given;
      found.outline.enter(row.place);
      if (cells.some((cell, at) => isFilled(cell) && !isLabel(at))) addRow(row);
      else found.setAside(line, 'section');
    }
  }
}

const within = (outer: Place | undefined, inner: Place): Place =>
  outer ? { ...inner, labels: [...outer.labels, ...inner.labels] } : inner;

function columnsOf(table: Table, { header }: Top, survey: Survey, options: ReadOptions): Column[] {
  const names = table.names ?? header?.cells ?? [];
  const widest = Math.max(survey.samples.length, names.length, 1);
  const wanted = lastColumnOf(options);
  if (wanted > widest) refuse('bad-option', m.noColumn({ number: wanted, count: widest }));
  const usual = table.joiner ? (header?.cells.length ?? survey.shortest) : widest;
  const count = Math.max(Math.min(usual, widest), wanted);
  return Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    name: excerpt(names[index] ?? '', 60) || null,
    samples: survey.samples.slice(index, index === count - 1 ? undefined : index + 1).flat(),
  }));
}
