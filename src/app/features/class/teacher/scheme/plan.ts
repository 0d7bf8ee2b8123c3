// A scheme: a list a week for each group, set all at once.
import { statusOf, type AssignmentChange, type AssignmentSummary } from 'guess-the-word/classroom';
import { dayNumber, dayOf } from 'guess-the-word/engine';
import type { ListSource } from 'guess-the-word/records';
import { addDays, daysLater, endOf, mondayOf, openingOn, startOf, WEEK_DAYS } from '../dates';

interface Sourced {
  source?: Pick<ListSource, 'week' | 'group'>;
}

/** More than can be set ahead. Past it, the numbers in a file are no weeks. */
const MOST_WEEKS = 60;

/**
 * The lists of each week of teaching, from lists in their file's order. A gap in the file's numbers
 * is a week with none. Where numbers are missing or start again, as each term may, the order counts.
 */
export function listsByWeek<List extends Sourced>(lists: readonly List[]): List[][] {
  const numbers = lists.map(({ source }) => source?.week ?? NaN);
  const first = Math.min(...numbers);
  const places = new Set(lists.map(({ source }) => `${source?.week} ${source?.group}`));
  const isNumbered = places.size === lists.length && Math.max(...numbers) - first < MOST_WEEKS;
  const counts = new Map<string | undefined, number>();
  const weeks: List[][] = [];
  for (const [at, list] of lists.entries()) {
    const count = counts.get(list.source?.group) ?? 0;
    counts.set(list.source?.group, count + 1);
    (weeks[isNumbered ? numbers[at]! - first : count] ??= []).push(list);
  }
  return Array.from(weeks, (week = []) => week);
}

export interface PlannedWeek<List> {
  day: string;
  opensAt: number | null;
  closesAt: number | null;
  state: 'set' | 'left-out' | 'passed';
  lists: readonly List[];
}

export interface Timing {
  start: string;
  /** Mondays, so that holidays stay where they are when the start changes. */
  leftOut: ReadonlySet<string>;
  /** Null for no closing time. */
  openWeeks: number | null;
}

export function planWeeks<List>(
  weeks: readonly (readonly List[])[],
  { start, leftOut, openWeeks }: Timing,
  now: number,
): PlannedWeek<List>[] {
  const planned: PlannedWeek<List>[] = [];
  const waiting = [...weeks];
  for (let day = start; waiting.length > 0; day = addDays(day, WEEK_DAYS)) {
    const end = endOf(addDays(day, (openWeeks ?? 1) * WEEK_DAYS - 1));
    const times = { day, opensAt: openingOn(day, now), closesAt: openWeeks === null ? null : end };
    planned.push(
      leftOut.has(mondayOf(day))
        ? { ...times, state: 'left-out', lists: [] }
        : { ...times, state: end > now ? 'set' : 'passed', lists: waiting.shift()! },
    );
  }
  return planned;
}

export const upcomingFrom = (scheme: readonly AssignmentSummary[], monday: string, now: number) =>
  scheme.filter((one) => statusOf(one, now) === 'upcoming' && mondayOf(one.day) >= monday);

export const weeksOf = (work: readonly AssignmentSummary[]) =>
  [...new Set(work.map(({ day }) => mondayOf(day)))].sort();

/**
 * Moves what has not opened by one of the scheme's own weeks, so that holidays stay free. Null
 * where there is no free week to move back into.
 */
export function shiftScheme(
  scheme: readonly AssignmentSummary[],
  monday: string,
  step: 1 | -1,
  now: number,
): AssignmentChange[] | null {
  const moving = upcomingFrom(scheme, monday, now);
  const weeks = weeksOf(moving);
  const changes = moving.map(({ id, day, opensAt, closesAt }) => {
    const from = mondayOf(day);
    const to = weeks[weeks.indexOf(from) + step] ?? addDays(from, step * WEEK_DAYS);
    const days = dayNumber(to) - dayNumber(from);
    const moved = (time: number | null) => (time === null ? null : daysLater(time, days));
    return { id, day: addDays(day, days), opensAt: moved(opensAt), closesAt: moved(closesAt) };
  });
  if (step === 1) return changes;
  const taken = weeksOf(scheme.filter((one) => !moving.includes(one)));
  const today = startOf(dayOf(new Date(now)));
  const isBlocked = changes.some(
    ({ day }) => startOf(day) < today || taken.includes(mondayOf(day)),
  );
  return isBlocked ? null : changes;
}
