import { dayOf, type Variant } from 'guess-the-word/engine';
import { resultFormat, saveFormat } from 'guess-the-word/records';
import { resultNameOf } from '../storage/history-store';
import type { RecordStore } from '../storage/record-store';

/** The name of the option that picks a past day, in a variant that has one round a day. */
export function dayOptionOf({ usesHistory, options = [] }: Variant): string | undefined {
  return usesHistory ? options.find(({ type }) => type === 'date')?.name : undefined;
}

interface DayGame {
  language: string;
  /** A past day, for practice. */
  date?: string;
  listId?: string | null;
}

/** Each language, list and day of practice is a game of its own, and cannot touch today's round. */
export function slotOfDayGame({ id }: Variant, { language, date, listId }: DayGame): string {
  const words = listId ? `list/${listId}` : language !== 'en' && language;
  return [id, words, date].filter(Boolean).join('/');
}

/** The day whose own round was begun and not finished. It can still be won, and so is no practice. */
export async function unfinishedDayOf(store: RecordStore, variant: Variant, language: string) {
  const round = (await store.get(saveFormat, slotOfDayGame(variant, { language })))?.game.round;
  if (!round?.turns.length) return null;
  const result = await store.get(resultFormat, resultNameOf({ ...round, variant: variant.id }));
  return result ? null : round.day;
}

/** The day that lies this many days before `day`, by the calendar. */
export function daysBefore(day: string, count: number): string {
  const noon = new Date(`${day}T12:00`);
  noon.setDate(noon.getDate() - count);
  return dayOf(noon);
}
