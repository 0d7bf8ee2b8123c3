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

  constructor() {
    void this.load();
  }

  async load(): Promise<void> {
    const stored = await this.store.get(preferencesFormat, NAME);
    if (stored) this.current.set(stored);
  }

  change(changes: Partial<Choices>): void {
    this.current.update((preferences) => withChoices(preferences, changes, Date.now()));
    void this.store.put(preferencesFormat, NAME, this.current());
  }
}
