import { inject, Injectable, signal } from '@angular/core';
import {
  DEFAULT_PREFERENCES,
  preferencesFormat,
  withChoices,
  type Choices,
} from 'guess-the-word/records';
import { RecordStore } from './record-store';

const NAME = 'player';

@Injectable({ providedIn: 'root' })
export class PreferenceStore {
  private readonly store = inject(RecordStore);
  private readonly current = signal(DEFAULT_PREFERENCES);
  readonly preferences = this.current.asReadonly();

  /** Until then `preferences` holds the defaults. The first page waits for it. */
  readonly isLoaded = signal(false);
  readonly loaded = this.load().then(() => this.isLoaded.set(true));

  async load(): Promise<void> {
    const stored = await this.store.get(preferencesFormat, NAME);
    if (stored) this.current.set(stored);
  }

  change(changes: Partial<Choices>): void {
    this.current.update((preferences) => withChoices(preferences, changes, Date.now()));
    void this.store.put(preferencesFormat, NAME, this.current());
  }
}
