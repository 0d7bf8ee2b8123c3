import type { ClassPupil, SchoolClass } from 'guess-the-word/records';
import { countsInAverage, scoreOf, sumOf, type GoSummary, type Score, type Tally } from './marks';
import { byDate, isPresent, statusOf, type AssignmentSummary } from './schedule';

/** One pupil at one assignment. The score is that of their first go. */
export interface MarkbookCell extends Score {
  /** Null while they are missing. */
  go: GoSummary | null;
  later: NumberedGo[];
}

export interface NumberedGo extends Score {
  go: GoSummary;
  /** From 1. */
  number: number;
}

export interface MarkbookRow {
  /** The pupil's id, or a guest's key. */
  id: string;
  /** With a number where several have the same. */
  name: string;
  /** Null for a guest. */
  pupil: ClassPupil | null;
  /** Beside each assignment. Null for work that was not theirs. */
  cells: (MarkbookCell | null)[];
  average: Tally;
}

export interface Markbook {
  /** Those that have opened, oldest first. */
  assignments: AssignmentSummary[];
  rows: MarkbookRow[];
  /** Beside each assignment. */
  averages: Tally[];
  /** Goes whose pupil the teacher has yet to say. A class with no pupils gives each a row instead. */
  unmatched: GoSummary[];
}

export function markbookOf(
  schoolClass: SchoolClass,
  given: readonly AssignmentSummary[],
  allGoes: readonly GoSummary[],
  now: number,
): Markbook {
  const hasGoes = new Set(allGoes.map(({ assignmentId }) => assignmentId));
  const assignments = given
    .filter(({ activity }) => activity !== 'practise')
    .filter((one) => isPresent(one) && (statusOf(one, now) !== 'upcoming' || hasGoes.has(one.id)))
    .sort(byDate);
  const shown = new Set(assignments.map(({ id }) => id));
  const goes = allGoes
    .filter((go) => isPresent(go) && shown.has(go.assignmentId))
    .sort((one, other) => one.playedAt - other.playedAt);

  const goesAt = new Map<string, GoSummary[]>();
  for (const go of goes) {
    const key = `${go.assignmentId} ${go.pupilId ?? guestKeyOf(go)}`;
    if (!goesAt.get(key)?.push(go)) goesAt.set(key, [go]);
  }
  const strays = goes.filter(({ pupilId }) => pupilId === null);
  const pupils = schoolClass.pupils.filter(isPresent);
  const members =
    pupils.length > 0
      ? pupils.map((pupil) => ({ id: pupil.id, name: pupil.name, pupil }))
      : guestsIn(strays);

  const isClosed = assignments.map((assignment) => statusOf(assignment, now) === 'closed');
  const counted = (cell: MarkbookCell | null | undefined, at: number) =>
    cell && countsInAverage(cell, isClosed[at]!) ? [cell] : [];
  const rows = withNumberedNames(members).map((member) => {
    const cells = assignments.map((assignment) =>
      cellOf(assignment, member.id, goesAt.get(`${assignment.id} ${member.id}`) ?? []),
    );
    return { ...member, cells, average: sumOf(cells.flatMap(counted)) };
  });
  const averages = assignments.map((_, at) =>
    sumOf(rows.flatMap(({ cells }) => counted(cells[at], at))),
  );
  return { assignments, rows, averages, unmatched: pupils.length > 0 ? strays : [] };
}

/** One pupil's goes at one assignment, in the order of play. */
export function cellOf(
  { pupilIds, wordCount }: Pick<AssignmentSummary, 'pupilIds' | 'wordCount'>,
  pupilId: string,
  goes: readonly GoSummary[],
): MarkbookCell | null {
  if (goes.length === 0 && !pupilIds.includes(pupilId)) return null;
  // A device counts its own goes, and does not know of those on another.
  let last = 0;
  const numbered = goes.map((go) => ({ go, number: (last = Math.max(go.attempt, last + 1)) }));
  const first = numbered[0]?.number === 1 ? numbered.shift()!.go : null;
  const missing: Score = { state: 'missing', right: 0, rightFirstTime: 0, of: wordCount };
  const later = numbered.map((one) => ({ ...scoreOf(one.go), ...one }));
  return { ...(first ? scoreOf(first) : missing), go: first, later };
}

/** A cell's goes with their scores, from the first. */
export function goesIn(cell: MarkbookCell | null | undefined): NumberedGo[] {
  const first = cell?.go ? [{ ...scoreOf(cell.go), go: cell.go, number: 1 }] : [];
  return [...first, ...(cell?.later ?? [])];
}

/** Who stands where on the assignment in this column. */
export function progressOf({ rows }: Markbook, column: number) {
  const inState = (state: Score['state']) =>
    rows.filter(({ cells }) => cells[column]?.state === state);
  return {
    finished: inState('finished'),
    started: inState('started'),
    missing: inState('missing'),
  };
}

/** Tells namesakes apart, as `Sam (1)` and `Sam (2)`. */
export function withNumberedNames<Named extends { name: string }>(all: readonly Named[]): Named[] {
  return all.map((one) => {
    const namesakes = all.filter(({ name }) => name === one.name);
    return namesakes.length > 1
      ? { ...one, name: `${one.name} (${namesakes.indexOf(one) + 1})` }
      : one;
  });
}

const guestKeyOf = ({ sender, id }: GoSummary) => sender?.key ?? id;

function guestsIn(goes: readonly GoSummary[]): Pick<MarkbookRow, 'id' | 'name' | 'pupil'>[] {
  const names = new Map(goes.map((go) => [guestKeyOf(go), go.sender?.name ?? '']));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...names]
    .sort(([, one], [, other]) => compare(one, other))
    .map(([id, name]) => ({ id, name, pupil: null }));
}
