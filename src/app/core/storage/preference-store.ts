import { inject, Injectable, type Signal } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import {
  DEFAULT_PREFERENCES,
  mergePreferences,
  preferencesFormat,
  withChoices,
  type Choices,
  type Preferences,
} from 'guess-the-word/records';
import { BehaviorSubject, distinctUntilChanged, from, switchMap } from 'rxjs';
import { RecordStore } from './record-store';

const NAME = 'player';

/** The player's settings, as this tab and the others have made them. */
@Injectable({ providedIn: 'root' })
export class PreferenceStore {
  private readonly store = inject(RecordStore);
  private readonly current = new BehaviorSubject(DEFAULT_PREFERENCES);
  /** Gives the current ones at once. */
  readonly preferences$ = this.current.pipe(distinctUntilChanged());
  /** Until then the preferences are the defaults. The first page waits for it. */
  readonly loaded = this.load();
  /** Never the defaults in place of what is stored. */
  readonly loaded$ = from(this.loaded).pipe(switchMap(() => this.preferences$));

  constructor() {
    this.store
      .changesOf(preferencesFormat, NAME)
      .pipe(takeUntilDestroyed())
      .subscribe(() => void this.load());
  }

  get value(): Preferences {
    return this.current.value;
  }

  async load(): Promise<void> {
    const stored = await this.store.get(preferencesFormat, NAME);
    // A choice that is still on its way to the store is the later one, and stays.
    if (stored) this.current.next(mergePreferences(stored, this.value));
  }

  change(choices: Partial<Choices>): void {
    const now = Date.now();
    const changed = (before: Preferences = DEFAULT_PREFERENCES) =>
      withChoices(before, choices, now);
    this.current.next(changed(this.value));
    void this.store.update(preferencesFormat, NAME, changed);
  }
}

/** For a component. Call it where `inject` may be called. */
export function injectPreferences(): Signal<Preferences> {
  return toSignal(inject(PreferenceStore).preferences$, { requireSync: true });
}
