import { inject, Injectable } from '@angular/core';
import { assignmentIdOf } from 'guess-the-word/classroom';
import { classResultFormat, type ClassResult } from 'guess-the-word/records';
import { map, type Observable } from 'rxjs';
import { RecordStore } from '../../../core/storage/record-store';

export const HANDED_IN = 'handed-in/';

const nameOf = (result: ClassResult) => `${HANDED_IN}${assignmentIdOf(result)}/${result.id}`;

/** A result code holds no words, so it waits in the browser until its class link is given. */
@Injectable({ providedIn: 'root' })
export class WaitingResults {
  private readonly store = inject(RecordStore);

  readonly all$: Observable<ClassResult[]> = this.store
    .watchAll(classResultFormat, HANDED_IN)
    .pipe(map((found) => [...found.values()]));

  add(results: readonly ClassResult[]): Promise<void> {
    return this.store.transact(async (records) => {
      for (const result of results) await records.add(classResultFormat, nameOf(result), result);
    });
  }

  remove(results: readonly ClassResult[]): Promise<void> {
    return this.store.transact(async (records) => {
      for (const result of results) await records.remove(classResultFormat, nameOf(result));
    });
  }
}
