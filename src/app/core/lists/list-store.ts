import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { listFormat, trashFormat, withWords, type StoredList } from 'guess-the-word/records';
import { BehaviorSubject } from 'rxjs';
import { newId } from '../storage/new-id';
import { RecordStore, type RecordMap } from '../storage/record-store';
import type { Records } from '../storage/records';
import { discard, Trash } from '../storage/trash';
import { byName } from './list-labels';
import { forgetReturned, keepRemoved, type RemovedWords } from './removed-words';

export type ListContent = Omit<StoredList, 'id' | 'savedAt' | 'removed'>;

/** What to change, and the words that thereby go into the trash. */
export type ListChange = Partial<ListContent> & { taken?: RemovedWords };

/** My lists. Each is one record, under its id. */
@Injectable({ providedIn: 'root' })
export class ListStore {
  private readonly store = inject(RecordStore);
  private readonly trash = inject(Trash);
  private readonly known = new BehaviorSubject<readonly StoredList[] | undefined>(undefined);
  private readonly failed = new BehaviorSubject(false);
  /** In the order of their names, once they have been read. They follow every tab's changes. */
  readonly lists$ = this.known.asObservable();
  /** Whether the last read failed. There may then be more lists than these. */
  readonly hasFailed$ = this.failed.asObservable();

  constructor() {
    this.store
      .watchAll(listFormat)
      .pipe(takeUntilDestroyed())
      .subscribe((stored) => this.takeUp(stored));
  }

  async load(): Promise<void> {
    this.takeUp(await this.store.all(listFormat));
  }

  async add(content: ListContent, id = newId()): Promise<StoredList> {
    return (await this.put([{ ...content, id, savedAt: Date.now() }]))[0]!;
  }

  /** All of them, or none. */
  addAll(contents: readonly ListContent[]): Promise<StoredList[]> {
    return this.put(contents.map((content) => ({ ...content, id: newId(), savedAt: Date.now() })));
  }

  /** Changes the list as it is stored now, which keeps another tab's edits. False if it is gone. */
  async update(id: string, change: (list: StoredList) => ListChange | undefined): Promise<boolean> {
    const list = await this.store.transact((records) => applyChange(records, id, change));
    if (list) this.show([list]);
    return list !== undefined;
  }

  /** Several, such as a folder's, go into the trash as one thing with this name. */
  async delete(lists: readonly StoredList[], label = lists[0]!.name): Promise<void> {
    await this.store.transact((records) =>
      discard(
        records,
        { kind: 'list', label },
        lists.map(({ id }) => [listFormat, id]),
      ),
    );
    this.known.next(this.known.value?.filter((list) => !lists.some(({ id }) => id === list.id)));
  }

  /** Takes a deleted list out of the trash, or else stores it as it was last seen. */
  async bringBack(seen: StoredList): Promise<void> {
    const [trashId] =
      [...(await this.store.all(trashFormat))]
        .filter(
          ([, { kind, records }]) =>
            kind === 'list' && records.some(({ key }) => key === `list/${seen.id}`),
        )
        .sort(([, one], [, other]) => other.deletedAt - one.deletedAt)[0] ?? [];
    if (trashId && !(await this.store.get(listFormat, seen.id))) await this.trash.restore(trashId);
    await this.store.transact((records) => records.add(listFormat, seen.id, seen));
    await this.load();
  }

  private async put(lists: StoredList[]): Promise<StoredList[]> {
    await this.store.transact(async (records) => {
      for (const list of lists) await records.put(listFormat, list.id, list);
    });
    this.show(lists);
    return lists;
  }

  private takeUp(stored: RecordMap<StoredList>): void {
    this.failed.next(!stored.isComplete);
    this.show([...stored.values()], stored.isComplete);
  }

  /** A list that has not changed stays the same object, so nothing that shows it starts afresh. */
  private show(lists: readonly StoredList[], areAll = false): void {
    const before = new Map(this.known.value?.map((list) => [list.id, list]));
    const shown = new Map(areAll ? [] : before);
    for (const list of lists) {
      const old = before.get(list.id);
      shown.set(list.id, old?.savedAt === list.savedAt ? old : list);
    }
    this.known.next([...shown.values()].sort(byName));
  }
}

export const injectLists = () => toSignal(inject(ListStore).lists$, { requireSync: true });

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
