import { inject, Pipe, type PipeTransform } from '@angular/core';
import { Wording } from '../../core/languages/wording';

const STYLES = {
  short: { day: 'numeric', month: 'short' },
  long: { day: 'numeric', month: 'short', year: 'numeric' },
  weekday: { weekday: 'short', day: 'numeric', month: 'short' },
  time: { weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' },
} as const;

/**
 * Words a date such as `2027-01-31`, or milliseconds since 1970 in this device's time zone. It is
 * impure because the interface's language can change.
 */
@Pipe({ name: 'day', pure: false })
export class DayPipe implements PipeTransform {
  private readonly language = inject(Wording).language;
  private last = { key: '', text: '' };

  transform(when: string | number, style: keyof typeof STYLES = 'long'): string {
    const key = [when, style, this.language()].join();
    if (key !== this.last.key) {
      const date = new Date(typeof when === 'string' ? `${when}T12:00` : when);
      this.last = { key, text: date.toLocaleString(this.language(), STYLES[style]) };
    }
    return this.last.text;
  }
}
