import { inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  DEFAULT_PREFERENCES,
  mergePreferences,
  preferencesFormat,
  withChoices,
  type Choices,
  type Preferences,
} from 'guess-the-word/records';
import { RecordStore } from './record-store';

const NAME = 'player';

/** The player's settings, as this tab and the others have made them. */
@Injectable({ providedIn: 'root' })
export class PreferenceStore {
  private readonly store = inject(RecordStore);
  private readonly current = signal(DEFAULT_PREFERENCES);
  readonly preferences = this.current.asReadonly();
  /** Until then `preferences` holds the defaults. The first page waits for it. */
  readonly isLoaded = signal(false);
  readonly loaded = this.load().then(() => this.isLoaded.set(true));

  constructor() {
    this.store
      .changesOf(preferencesFormat, NAME)
      .pipe(takeUntilDestroyed())
      .subscribe(() => void this.load());
  }

  async load(): Promise<void> {
    const stored = await this.store.get(preferencesFormat, NAME);
    // A choice that is still on its way to the store is the later one, and stays.
    if (stored) this.current.update((shown) => mergePreferences(stored, shown));
  }

  change(choices: Partial<Choices>): void {
    const now = Date.now();
    const changed = (before: Preferences = DEFAULT_PREFERENCES) =>
      withChoices(before, choices, now);
    this.current.update(changed);
    void this.store.update(preferencesFormat, NAME, changed);
  }
}
