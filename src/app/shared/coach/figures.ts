import { computed, inject, Injectable } from '@angular/core';
import { Wording } from '../../core/languages/wording';

/** The coach's numbers, in the interface's language. */
@Injectable({ providedIn: 'root' })
export class Figures {
  private readonly language = inject(Wording).language;
  private readonly plain = this.format({});
  private readonly share = this.format({ style: 'percent' });
  private readonly signed = this.format({ signDisplay: 'exceptZero' });

  /** Only a certainty is written as 100% or 0%. */
  percent(chance: number): string {
    const isCertain = chance === 0 || chance === 1;
    return this.share().format(isCertain ? chance : Math.min(Math.max(chance, 0.01), 0.99));
  }

  /** A change of chance in percentage points, with its sign. */
  points(change: number): string {
    return this.signed()
      .format(change * 100)
      .replace('-', '−');
  }

  count(words: number): string {
    return this.plain().format(words);
  }

  private format(options: Intl.NumberFormatOptions) {
    return computed(
      () => new Intl.NumberFormat(this.language(), { maximumFractionDigits: 0, ...options }),
    );
  }
}
