import { computed, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { pupilFormat, type Pupil } from 'guess-the-word/records';
import { newId } from './new-id';
import { RecordStore } from './record-store';

/** The children who play on this device, and which of them is playing now. */
@Injectable({ providedIn: 'root' })
export class PupilStore {
  private readonly store = inject(RecordStore);
  private readonly known = signal<readonly Pupil[] | undefined>(undefined);

  /** In the order of their names, once they have been read. */
  readonly pupils = this.known.asReadonly();
  /** The one who was chosen last. */
  readonly current = computed(() =>
    this.pupils()
      ?.toSorted((one, other) => other.savedAt - one.savedAt)
      .at(0),
  );

  constructor() {
    this.store
      .watchAll(pupilFormat)
      .pipe(takeUntilDestroyed())
      .subscribe((found) => this.show(found));
  }

  /** They are playing now. Two children may have one name. */
  async add(name: string): Promise<Pupil> {
    const pupil = { id: newId(), name, savedAt: Date.now() };
    await this.write(pupil.id, () => pupil);
    return pupil;
  }

  choose(id: string): Promise<void> {
    return this.write(id, (pupil) => pupil && { ...pupil, savedAt: Date.now() });
  }

  rename(id: string, name: string): Promise<void> {
    return this.write(id, (pupil) => pupil && { ...pupil, name, savedAt: Date.now() });
  }

  private async write(id: string, change: (pupil: Pupil | undefined) => Pupil | undefined) {
    await this.store.update(pupilFormat, id, change);
    this.show(await this.store.all(pupilFormat));
  }

  /** After a failed read, those who were known stay. */
  private show(found: Map<string, Pupil> & { isComplete: boolean }): void {
    const before = found.isComplete ? [] : (this.known() ?? []).filter(({ id }) => !found.has(id));
    const pupils = [...before, ...found.values()];
    this.known.set(pupils.sort((one, other) => one.name.localeCompare(other.name)));
  }
}
