/** The local calendar date of a moment, as `2027-01-31`. */
export function dayOf(moment: Date): string {
  const date = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return new Date(date).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return new Date(text).toJSON()?.split('T')[0] === text && text.length === 10;
}

/** Days since 1970-01-01. Counted in UTC, where no clock change makes a day short or long. */
export function dayNumber(day: string): number {
  return Date.parse(day) / 86_400_000;
}

/** The id of a variant's one round of a day. It is the same on every device, so it counts once. */
export function roundIdOfDay(variantId: string, day: string, language = 'en'): string {
  return language === 'en' ? `${variantId}:${day}` : `${variantId}:${day}:${language}`;
}

/** The language whose round of the day has this id, or null for any other round. */
export function languageOfDayRound(roundId: string): string | null {
  const [, day, language = 'en'] = roundId.split(':');
  return day ? language : null;
}
