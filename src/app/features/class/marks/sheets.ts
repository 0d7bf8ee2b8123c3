// The markbook as rows for a spreadsheet. A score is two plain numbers, since `7/10` becomes a date.
import {
  goesIn,
  scoreOf,
  shareOf,
  sumOf,
  type GoSummary,
  type Markbook,
  type MarkbookCell,
  type MarkbookRow,
  type NumberedGo,
} from 'guess-the-word/classroom';
import type { Say, Text } from 'guess-the-word/engine';
import type { Group } from 'guess-the-word/records';
import { markbookMessages as m, resultMessages as results } from './messages';
import type { CountsTries } from './score-text';
import type { WordMarks } from './word-marks';

type Cell = string | number | null;
export type Rows = Cell[][];

export interface SheetSource {
  book: Markbook;
  groups: readonly Group[];
  say: Say;
  countsTries: CountsTries;
}

interface Column<Line> {
  title: Text;
  value(line: Line): Cell | undefined;
  /** It is left out where nobody has anything in it. */
  isOptional?: boolean;
}

/** In the order of the list, and then any that it had before. */
export function wordsOf(assignmentId: string, goes: readonly GoSummary[], marks: WordMarks) {
  const entries = marks.assignment(assignmentId)?.entries ?? [];
  return [...new Set([...entries, ...goes.flatMap((go) => marks.of(go))].map(({ word }) => word))];
}

/** Pupils against assignments. Each pupil has their own "out of". */
export function markbookRows(source: SheetSource): Rows {
  const { book, say, countsTries } = source;
  const columns = book.assignments.flatMap((assignment, at) => {
    const column = (
      what: Text,
      value: (cell: MarkbookCell) => Cell | undefined,
      isOptional = true,
    ): Column<MarkbookRow> => ({
      title: m.columnOf({ name: assignment.name, day: assignment.day, what }),
      value: ({ cells }) => cells[at] && value(cells[at]),
      isOptional,
    });
    const hasTries = countsTries(assignment);
    return [
      column(m.rightColumn, ({ go }) => go?.right, false),
      column(m.outOfColumn, ({ go, of }) => go && of, false),
      column(m.firstTimeColumn, ({ go }) => (hasTries ? go?.rightFirstTime : null)),
      column(m.stateColumn, ({ state }) => say(m[state]), false),
      column(m.laterRightColumn, ({ later }) => later.at(-1)?.right),
      column(m.laterOutOfColumn, ({ later }) => later.at(-1)?.of),
    ];
  });
  const average: Column<MarkbookRow> = {
    title: m.averageColumn,
    value({ average }) {
      const share = shareOf(average);
      return share && Math.round(100 * share);
    },
  };
  return tableOf([...pupilColumns(source), ...columns, average], linesOf(source), say);
}

/** Pupils against the words of one assignment: the mistakes made, or that the word was missed. */
export function assignmentRows(source: SheetSource, at: number, marks: WordMarks): Rows {
  const { book, say, countsTries } = source;
  const assignment = book.assignments[at]!;
  const lines = linesOf(source).flatMap((row) => {
    const cell = row.cells[at];
    const scores: (NumberedGo | null)[] = [...(cell && !cell.go ? [null] : []), ...goesIn(cell)];
    return scores.map((score) => ({
      ...row,
      score,
      words: new Map((score ? marks.of(score.go) : []).map((mark) => [mark.word, mark])),
    }));
  });
  const goes = lines.flatMap(({ score }) => score?.go ?? []);
  const words = wordsOf(assignment.id, goes, marks);
  type Line = (typeof lines)[number];
  const wordColumn = (word: string): Column<Line> => ({
    title: word,
    value: (line) =>
      line.words.has(word) ? (line.words.get(word)!.mark ?? say(results.missed)) : null,
  });
  const hasTries = countsTries(assignment);
  const columns: Column<Line>[] = [
    ...pupilColumns(source),
    { title: m.goColumn, value: ({ score }) => score?.number },
    { title: m.stateColumn, value: ({ score }) => say(m[score?.state ?? 'missing']) },
    { title: m.rightColumn, value: ({ score }) => score?.right },
    { title: m.outOfColumn, value: ({ score }) => score?.of },
    {
      title: m.firstTimeColumn,
      value: ({ score }) => (hasTries ? score?.rightFirstTime : null),
      isOptional: true,
    },
    ...words.map(wordColumn),
    {
      title: m.wroteColumn,
      value: (line) =>
        words.flatMap((word) => line.words.get(word)?.wrote ?? []).join(' | ') || null,
    },
  ];
  return tableOf(columns, lines, say);
}

function pupilColumns({ groups }: SheetSource): Column<MarkbookRow>[] {
  const groupOf = ({ pupil }: MarkbookRow) => groups.find(({ id }) => id === pupil?.groupId)?.name;
  return [
    { title: results.pupil, value: ({ name }) => name },
    { title: m.schoolIdColumn, value: ({ pupil }) => pupil?.schoolId, isOptional: true },
    { title: m.group, value: groupOf, isOptional: true },
  ];
}

/** The pupils, and then each result that is nobody's yet. */
function linesOf({ book, say }: SheetSource): MarkbookRow[] {
  const unmatched = book.unmatched.map((go) => ({
    id: go.id,
    name: say(m.unmatchedRow({ name: go.sender?.name ?? '' })),
    pupil: null,
    cells: book.assignments.map(({ id }) =>
      id === go.assignmentId ? { ...scoreOf(go), go, later: [] } : null,
    ),
    average: sumOf([]),
  }));
  return [...book.rows, ...unmatched];
}

function tableOf<Line>(columns: readonly Column<Line>[], lines: readonly Line[], say: Say): Rows {
  const filled = columns
    .map((column) => ({ ...column, cells: lines.map((line) => column.value(line) ?? null) }))
    .filter(({ isOptional, cells }) => !isOptional || cells.some((cell) => cell !== null));
  return [
    filled.map(({ title }) => say(title)),
    ...lines.map((_, at) => filled.map(({ cells }) => cells[at]!)),
  ];
}
