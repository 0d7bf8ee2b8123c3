import { computed, Injectable } from '@angular/core';
import { dayOf } from 'guess-the-word/engine';
import { everySecond } from './every-second';

/** The local date, which turns at midnight also in a tab that was left open. */
@Injectable({ providedIn: 'root' })
export class Today {
  readonly now = everySecond();
  readonly day = computed(() => dayOf(new Date(this.now())));
}

/** A day such as `2027-01-31`, as people write it. */
export function formatDay(day: string, language: string, format: Intl.DateTimeFormatOptions) {
  return new Date(`${day}T12:00`).toLocaleDateString(language, format);
}
