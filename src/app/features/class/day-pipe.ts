import { inject, Pipe, type PipeTransform } from '@angular/core';
import { Wording } from '../../core/languages/wording';

const STYLES = {
  short: { day: 'numeric', month: 'short' },
  long: { day: 'numeric', month: 'short', year: 'numeric' },
} as const;

/** Words a date such as `2027-01-31`. It is impure because the interface's language can change. */
@Pipe({ name: 'day', pure: false })
export class DayPipe implements PipeTransform {
  private readonly language = inject(Wording).language;
  private last = { key: '', text: '' };

  transform(day: string, style: keyof typeof STYLES = 'long'): string {
    const key = [day, style, this.language()].join();
    if (key !== this.last.key) {
      const options = { ...STYLES[style], timeZone: 'UTC' };
      this.last = { key, text: new Date(day).toLocaleDateString(this.language(), options) };
    }
    return this.last.text;
  }
}
