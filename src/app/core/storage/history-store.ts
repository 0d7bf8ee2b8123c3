import { inject, Injectable } from '@angular/core';
import { dayOf, type RoundResult } from 'guess-the-word/engine';
import { resultFormat } from 'guess-the-word/records';
import { map, type Observable } from 'rxjs';
import { RecordStore } from './record-store';
import type { Records } from './records';

const RECENT_MS = 30 * 86_400_000;

const oldestFirst = (results: Map<string, RoundResult>) =>
  [...results.values()].sort((one, other) => one.finishedAt - other.finishedAt);

export const resultNameOf = ({ variant, day, id }: Pick<RoundResult, 'variant' | 'day' | 'id'>) =>
  `${variant}/${day}/${id}`;

/** A round counts once: the first result under its id stands. */
export async function addResult(records: Records, result: RoundResult): Promise<void> {
  await records.add(resultFormat, resultNameOf(result), result);
}

/** Finished rounds, one record each, oldest first. */
@Injectable({ providedIn: 'root' })
export class HistoryStore {
  private readonly store = inject(RecordStore);

  async of(variantId: string, firstDay = ''): Promise<RoundResult[]> {
    const first = `${variantId}/${firstDay}`;
    return oldestFirst(await this.store.all(resultFormat, `${variantId}/`, first));
  }

  /** Of one variant or of all, and again whenever a tab adds one. */
  watch(variantId?: string): Observable<RoundResult[]> {
    return this.store.watchAll(resultFormat, variantId && `${variantId}/`).pipe(map(oldestFirst));
  }

  /** The last 30 days, for dealing: years of play must not slow the opening of a game. */
  recent(variantId: string): Promise<RoundResult[]> {
    return this.of(variantId, dayOf(new Date(Date.now() - RECENT_MS)));
  }
}
