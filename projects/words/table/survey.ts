import { excerpt } from '../clean-text';
import type { Top } from './header';
import { isFilled, type Table } from './table';

export interface Survey {
  /** For each column, its first cells that hold text. */
  samples: string[][];
  /** For each column, the rows in which it holds text. */
  filled: number[];
  rows: number;
  /** The cells of the first of them. */
  firstRows: string[][];
  /** The cells of the shortest row that has several. */
  shortest: number;
  /** The lines of the first few rows that have but one cell. */
  unsplit: number[];
  lastLine: number;
}

const SAMPLES = 60;

/** Looks at every row, since a column may be empty for a long way down. */
export function surveyTable({ rows, textOf = String }: Table, { firstLine }: Top): Survey {
  const survey: Survey = {
    samples: [],
    filled: [],
    rows: 0,
    firstRows: [],
    shortest: Infinity,
    unsplit: [],
    lastLine: 1,
  };
  for (const { line, cells, aside } of rows()) {
    survey.lastLine = line;
    if (aside || line < firstLine || !cells.some(isFilled)) continue;
    if (++survey.rows <= SAMPLES) survey.firstRows.push(cells);
    if (cells.length > 1) survey.shortest = Math.min(survey.shortest, cells.length);
    else if (survey.unsplit.length < SAMPLES) survey.unsplit.push(line);
    for (let column = 0; column < cells.length; column++) {
      const samples = (survey.samples[column] ??= []);
      if (!isFilled(cells[column]!)) continue;
      survey.filled[column] = (survey.filled[column] ?? 0) + 1;
      const sample = samples.length < SAMPLES && excerpt(textOf(cells[column]!));
      if (sample) samples.push(sample);
    }
  }
  return survey;
}
