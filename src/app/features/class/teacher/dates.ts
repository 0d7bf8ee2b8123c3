// Days are counted on the calendar and never in hours, so a change of the clocks moves nothing.
import { dayOf } from 'guess-the-word/engine';

export const WEEK_DAYS = 7;

export const startOf = (day: string) => new Date(`${day}T00:00`).getTime();
export const endOf = (day: string) => new Date(`${day}T23:59`).getTime();

/** The same time on the clock, so many days later. */
export function daysLater(time: number, days: number): number {
  const date = new Date(time);
  return date.setDate(date.getDate() + days);
}

export function addDays(day: string, days: number): string {
  return dayOf(new Date(daysLater(new Date(`${day}T12:00`).getTime(), days)));
}

export function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % WEEK_DAYS));
}

/** Work for today or an earlier day is open at once. */
export const openingOn = (day: string, now: number) => (startOf(day) > now ? startOf(day) : null);

/** The first time after `after` that has the weekday and the hour of `time`. */
export function nextWeekly(time: number, after: number): number {
  let weeks = Math.floor((after - time) / (WEEK_DAYS * 24 * 60 * 60 * 1000));
  while (daysLater(time, weeks * WEEK_DAYS) <= after) weeks++;
  return daysLater(time, weeks * WEEK_DAYS);
}

/** From a date field with a time, which speaks local time. */
export const timeIn = (field: string) => (field ? new Date(field).getTime() : null);

export function asField(time: number | null): string {
  if (time === null) return '';
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(local).toISOString().slice(0, 'YYYY-MM-DDThh:mm'.length);
}
