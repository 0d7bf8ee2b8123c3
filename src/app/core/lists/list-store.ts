import { inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { listFormat, trashFormat, withWords, type StoredList } from 'guess-the-word/records';
import { newId } from '../storage/new-id';
import { RecordStore, type RecordMap } from '../storage/record-store';
import type { Records } from '../storage/records';
import { discard, Trash } from '../storage/trash';
import { byName } from './list-labels';
import { forgetReturned, keepRemoved, type RemovedWords } from './removed-words';

export type ListContent = Pick<StoredList, 'name' | 'language' | 'entries'>;

/** What to change, and the words that thereby go into the trash. */
export type ListChange = Partial<ListContent> & { taken?: RemovedWords };

/** My lists. Each is one record, under its id. */
@Injectable({ providedIn: 'root' })
export class ListStore {
  private readonly store = inject(RecordStore);
  private readonly trash = inject(Trash);
  private readonly known = signal<readonly StoredList[] | undefined>(undefined);
  private readonly failed = signal(false);
  /** In the order of their names, once they have been read. They follow every tab's changes. */
  readonly lists = this.known.asReadonly();
  /** Whether the last read failed. There may then be more lists than these. */
  readonly hasFailed = this.failed.asReadonly();

  constructor() {
    this.store
      .watchAll(listFormat)
      .pipe(takeUntilDestroyed())
      .subscribe((found) => this.takeUp(found));
  }

  async load(): Promise<void> {
    this.takeUp(await this.store.all(listFormat));
  }

  async add(content: ListContent): Promise<StoredList> {
    const list = { ...content, id: newId(), savedAt: Date.now() };
    await this.store.transact((records) => records.put(listFormat, list.id, list));
    this.show([list]);
    return list;
  }

  /** Changes the list as it is stored now, which keeps another tab's edits. False if it is gone. */
  async update(id: string, change: (list: StoredList) => ListChange | undefined): Promise<boolean> {
    const list = await this.store.transact((records) => applyChange(records, id, change));
    if (list) this.show([list]);
    return list !== undefined;
  }

  async delete({ id, name }: StoredList): Promise<void> {
    await this.store.transact((records) =>
      discard(records, { kind: 'list', label: name }, [[listFormat, id]]),
    );
    this.known.update((lists) => lists?.filter((list) => list.id !== id));
  }

  /** Takes a deleted list out of the trash, or else stores it as it was last seen. */
  async bringBack(seen: StoredList): Promise<void> {
    const [trashId] =
      [...(await this.store.all(trashFormat))]
        .filter(([, { kind, records }]) => kind === 'list' && records[0]?.key === `list/${seen.id}`)
        .sort(([, one], [, other]) => other.deletedAt - one.deletedAt)[0] ?? [];
    if (trashId && !(await this.store.get(listFormat, seen.id))) await this.trash.restore(trashId);
    await this.store.transact((records) => records.add(listFormat, seen.id, seen));
    await this.load();
  }

  private takeUp(found: RecordMap<StoredList>): void {
    this.failed.set(!found.isComplete);
    this.show([...found.values()], found.isComplete);
  }

  /** A list that has not changed stays the same object, so nothing that shows it starts afresh. */
  private show(lists: readonly StoredList[], areAll = false): void {
    const before = new Map(this.known()?.map((list) => [list.id, list]));
    const shown = new Map(areAll ? [] : before);
    for (const list of lists) {
      const old = before.get(list.id);
      shown.set(list.id, old?.savedAt === list.savedAt ? old : list);
    }
    this.known.set([...shown.values()].sort(byName));
  }
}

async function applyChange(
  records: Records,
  id: string,
  change: (list: StoredList) => ListChange | undefined,
): Promise<StoredList | undefined> {
  const stored = await records.get(listFormat, id);
  const changes = stored && change(stored);
  if (!stored || !changes) return stored;
  const { entries, taken, ...details } = changes;
  const savedAt = Math.max(Date.now(), stored.savedAt + 1);
  const list = { ...(entries ? withWords(stored, entries) : stored), ...details, savedAt };
  await records.put(listFormat, id, list);
  await (taken ? keepRemoved(records, list, taken) : forgetReturned(records, list));
  return list;
}
