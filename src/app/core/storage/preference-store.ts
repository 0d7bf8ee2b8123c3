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
import { BehaviorSubject, combineLatest, map, distinctUntilChanged, from, switchMap } from 'rxjs';
import { RecordStore } from './record-store';

const NAME = 'player';

/** The player's settings, as this tab and the others have made them. */
@Injectable({ providedIn: 'root' })
export class PreferenceStore {
  private readonly store = inject(RecordStore);
  private readonly current = new BehaviorSubject(DEFAULT_PREFERENCES);
  /** What a teacher has set for the pupil who is signed in. It is not stored among the device's own. */
  readonly imposed$ = new BehaviorSubject<Partial<Choices>>({});
  /** Gives the current ones at once. */
  readonly preferences$ = combineLatest([
    this.current.pipe(distinctUntilChanged()),
    this.imposed$,
  ]).pipe(map(() => this.value));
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
    return { ...this.current.value, ...this.imposed$.value };
  }

  async load(): Promise<void> {
    const stored = await this.store.get(preferencesFormat, NAME);
    // A choice that is still on its way to the store is the later one, and stays.
    if (stored) this.current.next(mergePreferences(stored, this.current.value));
  }

  change(choices: Partial<Choices>): void {
    const now = Date.now();
    const changed = (before: Preferences = DEFAULT_PREFERENCES) =>
      withChoices(before, choices, now);
    this.current.next(changed(this.current.value));
    void this.store.update(preferencesFormat, NAME, changed);
  }
}

/** For a component. Call it where `inject` may be called. */
export function injectPreferences(): Signal<Preferences> {
  return toSignal(inject(PreferenceStore).preferences$, { requireSync: true });
}
