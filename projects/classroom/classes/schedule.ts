// When an assignment is open, and whom it is for.
import type { Assignment, SchoolClass } from 'guess-the-word/records';

export const DAY = 24 * 60 * 60 * 1000;
const WEEK = 7 * DAY;

/** An assignment without its words. */
export interface AssignmentSummary extends Omit<Assignment, 'entries' | 'earlier'> {
  wordCount: number;
}

export function summarizeAssignment(assignment: Assignment): AssignmentSummary {
  const summary: Partial<Assignment> = { ...assignment };
  delete summary.entries;
  delete summary.earlier;
  return { ...(summary as Assignment), wordCount: assignment.entries.length };
}

type Times = Pick<Assignment, 'opensAt' | 'closesAt' | 'createdAt'>;

export function statusOf({ opensAt, closesAt }: Times, now: number) {
  if (closesAt !== null && closesAt <= now) return 'closed';
  return opensAt !== null && opensAt > now ? 'upcoming' : 'open';
}

/** Work with no closing time stays open, but is nobody's task once its week has passed. */
export function isStillToDo({ opensAt, closesAt, createdAt }: Times, now: number): boolean {
  return (closesAt ?? (opensAt ?? createdAt) + WEEK) > now;
}

/** Open work that is still to do, and what has closed in the last days. */
export function isThisWeek(times: Times, now: number): boolean {
  const isLately = times.closesAt !== null && times.closesAt > now - 3 * DAY;
  return statusOf(times, now) !== 'upcoming' && (isLately || isStillToDo(times, now));
}

export function byDate(one: AssignmentSummary, other: AssignmentSummary): number {
  return one.day.localeCompare(other.day) || one.createdAt - other.createdAt;
}

export const isPresent = ({ deletedAt }: { deletedAt: number | null }) => deletedAt === null;

export function pupilsIn({ pupils }: SchoolClass, groupIds: Assignment['groupIds']): string[] {
  return pupils
    .filter(({ groupId }) => !groupIds || (groupId !== null && groupIds.includes(groupId)))
    .map(({ id }) => id);
}
