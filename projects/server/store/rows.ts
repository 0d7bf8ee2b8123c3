// Between rows and records.
import { hash } from 'node:crypto';
import {
  summarizeAssignment,
  summarizeGo,
  type AssignmentSummary,
  type GoSummary,
} from 'guess-the-word/classroom';
import type { Assignment, Go, Mark, SchoolClass, WordMark } from 'guess-the-word/records';
import type { Sql, Tables } from './database';

type AssignmentRow = Tables['assignments'];
type GoRow = Tables['goes'];

/** What has no column of its own. */
export function classDetails({
  name,
  groups,
  matches,
  savedAt,
  downloadedAt,
}: SchoolClass): string {
  return JSON.stringify({ name, groups, matches, savedAt, downloadedAt });
}

export function readClass(row: Tables['classes'], pupils: Tables['pupils'][]): SchoolClass {
  return {
    id: row.id,
    isNoClass: row.is_no_class === 1,
    ...JSON.parse(row.details),
    pupils: pupils.map((pupil) => ({
      id: pupil.id,
      name: pupil.name,
      groupId: pupil.group_id,
      schoolId: pupil.school_id,
      ...(pupil.supports && { supports: JSON.parse(pupil.supports) }),
      deletedAt: pupil.deleted_at,
    })),
    deletedAt: row.deleted_at ?? row.expired_at,
  };
}

export const SUMMARY_COLUMNS = [
  'assignments.code',
  'assignments.class_id',
  'assignments.deleted_at',
  'assignments.expired_at',
  'assignments.summary',
] as const;

export function readSummary(
  row: Pick<AssignmentRow, 'code' | 'class_id' | 'deleted_at' | 'expired_at' | 'summary'>,
): AssignmentSummary {
  const { code, class_id: classId } = row;
  return { ...JSON.parse(row.summary), classId, code, deletedAt: row.deleted_at ?? row.expired_at };
}

export function readAssignment(row: AssignmentRow): Assignment {
  const assignment = { ...readSummary(row), ...JSON.parse(row.words) };
  delete assignment.wordCount;
  return assignment;
}

export function assignmentColumns(assignment: Assignment) {
  const { settings, entries, earlier } = assignment;
  const inColumns = { classId: undefined, code: undefined, deletedAt: undefined };
  return {
    edition: hash('sha256', JSON.stringify([settings, entries]), 'base64url'),
    summary: JSON.stringify({ ...summarizeAssignment(assignment), ...inColumns }),
    words: JSON.stringify({ entries, earlier }),
  };
}

export const GO_COLUMNS = [
  'goes.id',
  'goes.pupil_id',
  'goes.sender',
  'goes.attempt',
  'goes.played',
  'goes.words_right',
  'goes.right_first_time',
  'goes.words_left',
  'goes.is_finished',
  'goes.played_at',
  'goes.deleted_at',
] as const;

/** A go has a seat unless it came from a result code or a file. */
export const goesWithSeats = (sql: Sql) =>
  sql
    .selectFrom('goes')
    .leftJoin('seats', (on) =>
      on.onRef('seats.code', '=', 'goes.code').onRef('seats.id', '=', 'goes.id'),
    );

export const seatsWithGoes = (sql: Sql) =>
  sql
    .selectFrom('seats')
    .innerJoin('goes', (on) =>
      on.onRef('goes.code', '=', 'seats.code').onRef('goes.id', '=', 'seats.id'),
    );

type GoSummaryRow = Omit<GoRow, 'code' | 'marks'>;

function goFields(row: GoSummaryRow, classId: string, assignmentId: string): Omit<Go, 'marks'> {
  return {
    id: row.id,
    classId,
    assignmentId,
    pupilId: row.pupil_id,
    sender: row.sender === null ? null : JSON.parse(row.sender),
    attempt: row.attempt,
    left: row.words_left,
    isFinished: row.is_finished === 1,
    playedAt: row.played_at,
    deletedAt: row.deleted_at,
  };
}

export function readGoSummary(row: GoSummaryRow, classId: string, assignmentId: string): GoSummary {
  const { played, words_right: right, right_first_time: rightFirstTime } = row;
  return Object.assign(goFields(row, classId, assignmentId), { played, right, rightFirstTime });
}

export function readGo(row: Omit<GoRow, 'code'>, classId: string, assignmentId: string): Go {
  return Object.assign(goFields(row, classId, assignmentId), { marks: readMarks(row.marks) });
}

export function goRow(code: string, go: Go): GoRow {
  const { played, right, rightFirstTime } = summarizeGo(go);
  return {
    code,
    id: go.id,
    pupil_id: go.pupilId,
    sender: go.sender && JSON.stringify(go.sender),
    attempt: go.attempt,
    played,
    words_right: right,
    right_first_time: rightFirstTime,
    words_left: go.left,
    is_finished: Number(go.isFinished),
    played_at: go.playedAt,
    deleted_at: go.deletedAt,
    marks: go.marks.map(markText).join(''),
  };
}

/** Each mark is a comma and `[word, mark, ...wrote]`, so that SQL can append one unread. */
export const markText = ({ word, mark, wrote }: WordMark) =>
  `,${JSON.stringify([word, mark, ...wrote])}`;

export function readMarks(text: string): WordMark[] {
  const marks: [string, Mark, ...string[]][] = JSON.parse(`[${text.slice(1)}]`);
  return marks.map(([word, mark, ...wrote]) => ({ word, mark, wrote }));
}
