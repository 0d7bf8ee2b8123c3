import { inject, Injectable } from '@angular/core';
import { duelFormat, saveFormat, type Duel } from 'guess-the-word/records';
import { map } from 'rxjs';
import { RecordStore } from '../../core/storage/record-store';
import { discard } from '../../core/storage/trash';
import { progressOf, swapped } from './turns';

/** The name of the duel at this device, and of its round. */
export const HERE = 'two-players/here';
const BY_LINK = 'two-players/link/';

const stamped = (duel: Duel): Duel => ({ ...duel, savedAt: Date.now() });
const described = ({ names }: Duel) => ({ kind: 'duel', label: names.join(' – ') });

/** Each change is made to the duel as it is stored, so that an older tab takes no point away. */
@Injectable({ providedIn: 'root' })
export class DuelStore {
  private readonly store = inject(RecordStore);

  readonly here$ = this.store.watch(duelFormat, HERE);
  /** The latest first. */
  readonly byLink$ = this.store
    .watchAll(duelFormat, BY_LINK)
    .pipe(
      map((found) =>
        Array.from(found, ([name, duel]) => ({ name, duel })).sort(
          (one, other) => other.duel.savedAt - one.duel.savedAt,
        ),
      ),
    );

  /** Sets the word, unless another tab has just set one. */
  start(duel: Duel): Promise<void> {
    return this.store.transact(async (records) => {
      const stored = await records.get(duelFormat, HERE);
      if (stored?.secret) return;
      // An older tab may have the players the other way round. Each keeps their own points.
      const isReversed = stored?.names[0] === duel.names[1] && stored.names[1] !== duel.names[1];
      const { score } = stored ? (isReversed ? swapped(stored) : stored) : duel;
      await records.remove(saveFormat, HERE);
      await records.put(duelFormat, HERE, stamped({ ...duel, score }));
    });
  }

  /** Every open tab reports the end of a round, and it counts once. */
  async finish(after: Duel): Promise<void> {
    await this.store.update(duelFormat, HERE, (now) =>
      now?.secret && progressOf(after) === progressOf(now) + 2 ? stamped(after) : undefined,
    );
  }

  /** Returns the place of the old score in the trash. */
  resetScore(): Promise<string | null> {
    return this.store.transact(async (records) => {
      const duel = await records.get(duelFormat, HERE);
      if (!duel || duel.secret || progressOf(duel) === 0) return null;
      const id = await discard(records, described(duel), [[duelFormat, HERE]]);
      await records.put(duelFormat, HERE, stamped({ ...duel, score: [0, 0] }));
      return id;
    });
  }

  /** An old link that is opened again does not take the match back. */
  async keepByLink(match: string, duel: Duel): Promise<void> {
    await this.store.update(duelFormat, BY_LINK + match, (now) =>
      now && progressOf(now) > progressOf(duel) ? undefined : stamped(duel),
    );
  }

  remove(name: string, duel: Duel): Promise<string | null> {
    return this.store.transact((records) =>
      discard(records, described(duel), [[duelFormat, name]]),
    );
  }
}
