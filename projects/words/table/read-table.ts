import { excerpt } from '../clean-text';
import type { Collector } from '../collector';
import type { Column, How, ReadOptions } from '../reading';
import { refuse } from '../refusal';
import { chooseColumns } from './choose-columns';
import { meaningOf } from './column-names';
import { noteDoubts, noteUnsplit, noteUnused } from './doubts';
import { findHeader, type Top } from './header';
import { messages as m } from './messages';
import { rowReader } from './row-reader';
import { surveyTable, type Survey } from './survey';
import { isFilled, type Table } from './table';

export function readTable(table: Table, options: ReadOptions, found: Collector): Partial<How> {
  if (options.layout === 'pairs') refuse('bad-option', m.notPairs);
  const top = findHeader(table, options);
  const survey = surveyTable(table, top);
  const columns = columnsOf(table, top, survey, options);
  const sparse = columns.filter(
    ({ number }) => (survey.filled[number - 1] ?? 0) <= survey.rows / 2,
  );
  const choice = chooseColumns(columns, new Set(sparse), table, options);
  const { word, hint } = choice;

  const addRow = rowReader(table, columns.length, choice, options, found);
  const isHeader = (cells: string[]) =>
    top.header?.cells.every((name, at) => name === cells[at] || at === table.category);
  found.lastLine = survey.lastLine;
  for (const { line, cells, aside } of table.rows()) {
    if (aside) found.setAside(line, aside);
    else if (!cells.some(isFilled)) continue;
    else if (line === top.header?.line) found.setAside(line, 'header');
    else if (table.repeatsHeader && isHeader(cells)) found.setAside(line, 'header');
    else if (line < top.firstLine) found.setAside(line, 'title');
    else addRow(line, cells);
  }
  noteDoubts(top, choice, options, found);
  noteUnused(columns, choice, table, found);
  if (table.joiner && hint)
    noteUnsplit(
      survey.unsplit.filter((line) => line !== top.doubt?.line),
      found,
    );

  const guessed = options.swap ? hint : word;
  const language =
    guessed && (table.languages?.[guessed.number - 1] ?? meaningOf(guessed.name ?? '')?.language);
  return {
    layout: 'table',
    header: top.header !== undefined,
    columns: columns.map((column) => ({ ...column, samples: column.samples.slice(0, 3) })),
    wordColumn: word.number,
    hintColumn: hint?.number ?? 0,
    language: language ?? null,
  };
}

function columnsOf(table: Table, { header }: Top, survey: Survey, options: ReadOptions): Column[] {
  const names = table.names ?? header?.cells ?? [];
  const widest = Math.max(survey.samples.length, names.length, 1);
  const wanted = Math.max(options.wordColumn ?? 0, options.hintColumn ?? 0);
  if (wanted > widest) refuse('bad-option', m.noColumn({ number: wanted, count: widest }));
  const usual = table.joiner ? (header?.cells.length ?? survey.shortest) : widest;
  const count = Math.max(Math.min(usual, widest), wanted);
  return Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    name: excerpt(names[index] ?? '', 60) || null,
    samples: survey.samples.slice(index, index === count - 1 ? undefined : index + 1).flat(),
  }));
}
