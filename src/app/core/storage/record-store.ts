// What this device keeps: versioned records in IndexedDB, which every open tab follows.
import { inject, Injectable } from '@angular/core';
import type { Format } from 'guess-the-word/records';
import { BehaviorSubject, distinctUntilChanged, startWith, switchMap, type Observable } from 'rxjs';
import { Changes } from './changes';
import { ASIDE, Database } from './database';
import { WriteBuffer } from './write-buffer';
import { keyOf, Records, type WithRevision } from './records';

/** Records by name. After a failed read there may be more than these. */
export type RecordMap<Value> = Map<string, Value> & { isComplete: boolean };

/** Opening a game or choosing a theme is not yet worth a question, which Firefox would ask. */
const NOTHING_TO_KEEP = /^(save|preferences)\//;

/** Records in their versioned formats. Every write builds on what is stored at that moment. */
@Injectable({ providedIn: 'root' })
export class RecordStore {
  private readonly database = inject(Database);
  private readonly changes = inject(Changes);
  private readonly hasSetAside = new BehaviorSubject(false);
  readonly cannotSave$ = this.database.cannotSave.pipe(distinctUntilChanged());
  /** Whether the last read failed. What was found may then be less than there is. */
  readonly cannotRead$ = this.database.cannotRead.pipe(distinctUntilChanged());
  /** Whether anything was set aside since the page opened. */
  readonly hasSetAside$ = this.hasSetAside.pipe(distinctUntilChanged());
  private hasAskedToPersist = false;

  get cannotSave(): boolean {
    return this.database.cannotSave.value;
  }

  get cannotRead(): boolean {
    return this.database.cannotRead.value;
  }

  async read<Value>(format: Format<Value>, name: string): Promise<WithRevision<Value>> {
    return (await this.query((records) => records.read(format, name))).found;
  }

  async get<Value>(format: Format<Value>, name: string): Promise<Value | undefined> {
    return (await this.read(format, name)).value;
  }

  /** The records of a format whose names begin with `prefix`, from the name `first` on. */
  async all<Value>(format: Format<Value>, prefix = '', first = prefix): Promise<RecordMap<Value>> {
    const { found, isComplete } = await this.query((records) => records.all(format, prefix, first));
    return Object.assign(found, { isComplete });
  }

  /** The record now, and again whenever this tab or another has written it. */
  watch<Value>(format: Format<Value>, name: string): Observable<Value | undefined> {
    return this.changesOf(format, name).pipe(
      startWith(undefined),
      switchMap(() => this.get(format, name)),
    );
  }

  watchAll<Value>(
    format: Format<Value>,
    prefix = '',
    first = prefix,
  ): Observable<RecordMap<Value>> {
    return this.changes
      .of((key) => key.startsWith(keyOf(format, prefix)))
      .pipe(
        startWith(undefined),
        switchMap(() => this.all(format, prefix, first)),
      );
  }

  changesOf(format: Format<unknown>, name: string): Observable<void> {
    return this.changes.of((key) => key === keyOf(format, name));
  }

  /** Changes a record as it is stored now, and returns it. A change to `undefined` leaves it. */
  update<Value>(
    format: Format<Value>,
    name: string,
    change: (current: Value | undefined) => Value | undefined,
  ): Promise<Value | undefined> {
    return this.transact(async (records) => {
      const current = await records.get(format, name);
      const changed = change(current);
      if (changed !== undefined) await records.put(format, name, changed);
      return changed ?? current;
    });
  }

  /** All of the work is stored, or none. It may run again, and may await only `records`. */
  async transact<Result>(work: (records: Records) => Promise<Result>): Promise<Result> {
    const { result, keys } = await this.database.transact(async (buffer) => ({
      result: await work(new Records(buffer)),
      keys: [...buffer.writes.keys()],
    }));
    if (keys.some((key) => key.startsWith(ASIDE))) this.hasSetAside.next(true);
    if (!this.hasAskedToPersist && keys.some((key) => !NOTHING_TO_KEEP.test(key))) {
      this.hasAskedToPersist = true;
      // Plain HTTP has no `navigator.storage`.
      navigator.storage?.persist().catch(() => null);
    }
    return result;
  }

  /** Reading needs no lock, unless it meets a record that must be set aside. */
  async query<Result>(query: (records: Records) => Promise<Result>) {
    let mustWrite = false;
    const read = await this.database.read(async (reader) => {
      const buffer = new WriteBuffer(reader);
      const found = await query(new Records(buffer));
      mustWrite = buffer.writes.size > 0;
      return found;
    });
    return mustWrite ? { ...read, found: await this.transact(query) } : read;
  }
}
