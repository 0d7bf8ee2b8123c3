import { inject, Injectable } from '@angular/core';
import { trashFormat, type Discarded, type Format } from 'guess-the-word/records';
import { map, type Observable } from 'rxjs';
import { newId } from './new-id';
import { RecordStore } from './record-store';
import { keyOf, type Records } from './records';

export const DAYS_IN_TRASH = 30;

export type TrashItem = Discarded & { id: string };
export type Place = readonly [format: Format<unknown>, name: string];
type Description = Pick<Discarded, 'kind' | 'label' | 'part'>;

const isKept = ({ deletedAt }: Discarded) => Date.now() - deletedAt < DAYS_IN_TRASH * 86_400_000;

/** Moves records into the trash as one item, inside a transaction. Null if none was left to move. */
export async function discard(records: Records, what: Description, places: readonly Place[] = []) {
  const taken = await take(
    records,
    places.map((place) => keyOf(...place)),
  );
  return taken.length === 0 && what.part === undefined ? null : keep(records, what, taken);
}

/** Puts stored records into the trash as one item, and returns its id. */
async function keep(records: Records, what: Description, kept: Discarded['records']) {
  const id = newId();
  await records.put(trashFormat, id, { ...what, deletedAt: Date.now(), records: kept });
  return id;
}

async function take({ buffer }: Records, keys: readonly string[]): Promise<Discarded['records']> {
  const found = await Promise.all(
    keys.map(async (key) => ({ key, stored: await buffer.get(key) })),
  );
  const taken = found.filter(({ stored }) => stored !== undefined);
  for (const { key } of taken) buffer.writes.set(key, undefined);
  return taken;
}

/** What was deleted can be brought back for a while, from any tab and after a reload. */
@Injectable({ providedIn: 'root' })
export class Trash {
  private readonly store = inject(RecordStore);

  /** The newest first. */
  readonly items$: Observable<TrashItem[]> = this.store.watchAll(trashFormat).pipe(
    map((found) =>
      Array.from(found, ([id, item]) => ({ ...item, id }))
        .filter(isKept)
        .sort((one, other) => other.deletedAt - one.deletedAt),
    ),
  );

  constructor() {
    void this.store.transact(async (records) => {
      for (const [id, item] of await records.all(trashFormat)) {
        if (!isKept(item)) await records.remove(trashFormat, id);
      }
    });
  }

  discard(what: Description, places: readonly Place[]): Promise<string | null> {
    return this.store.transact((records) => discard(records, what, places));
  }

  /** Whatever has taken a record's place goes into the trash in turn. `putBack` restores a part. */
  restore(id: string, putBack?: (records: Records, item: Discarded) => Promise<void>) {
    return this.store.transact(async (records) => {
      const item = await records.get(trashFormat, id);
      if (!item) return;
      const displaced = await take(
        records,
        item.records.map(({ key }) => key),
      );
      if (displaced.length > 0)
        await keep(records, { kind: item.kind, label: item.label }, displaced);
      for (const { key, stored } of item.records) records.buffer.writes.set(key, stored);
      await putBack?.(records, item);
      await records.remove(trashFormat, id);
    });
  }

  deleteForGood(id: string): Promise<void> {
    return this.store.transact((records) => records.remove(trashFormat, id));
  }
}
