import { inject, Injectable, signal } from '@angular/core';
import type { StoredList } from 'guess-the-word/records';
import { ListStore } from '../../core/lists/list-store';

/** The lists whose cards keep their places, with an Undo, until My lists is left. */
@Injectable({ providedIn: 'root' })
export class DeletedLists {
  private readonly store = inject(ListStore);
  private readonly deleted = signal<readonly StoredList[]>([]);
  readonly lists = this.deleted.asReadonly();

  async delete(lists: readonly StoredList[], label?: string): Promise<void> {
    this.deleted.update((before) => [
      ...lists,
      ...before.filter((old) => !lists.some(({ id }) => id === old.id)),
    ]);
    await this.store.delete(lists, label);
  }

  clear(): void {
    this.deleted.set([]);
  }
}
