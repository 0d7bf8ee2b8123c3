import { computed, linkedSignal, signal, type Signal } from '@angular/core';
import type { Text } from 'guess-the-word/engine';
import type { StoredList } from 'guess-the-word/records';
import type { ListChange, ListStore } from '../../../core/lists/list-store';
import type { Edit, Edited, EditProblem } from './edits';
import { messages as m } from './messages';

type Detail = 'name' | 'language' | 'hintLanguage' | 'commaSeparates';
type Undo = () => Promise<Text>;

/** One list while it is open. Each change is stored at once, and can be undone. */
export class ListEditor {
  /** As it is stored, or as it was last seen if it has been deleted. */
  readonly list: Signal<StoredList>;
  readonly isDeleted = computed(() => !this.stored());
  /** What the last change did, or why it was refused. */
  readonly status = signal<Text>(m.savedAtOnce);
  readonly canUndo = computed(() => this.undos().length > 0);

  private readonly stored;
  private readonly undos = signal<readonly Undo[]>([]);
  private readonly writes = new Set<Promise<unknown>>();

  constructor(
    private readonly store: ListStore,
    lists: Signal<readonly StoredList[] | undefined>,
    opened: StoredList,
  ) {
    this.stored = computed(() => lists()?.find(({ id }) => id === opened.id));
    this.list = linkedSignal<StoredList | undefined, StoredList>({
      source: this.stored,
      computation: (stored, before) => stored ?? before?.value ?? opened,
    });
  }

  get isSaving(): boolean {
    return this.writes.size > 0;
  }

  async saved(): Promise<void> {
    await Promise.all(this.writes);
    // A form that waits for the same write must get its turn to empty itself.
    await new Promise((resolve) => setTimeout(resolve));
  }

  async set<Key extends Detail>(
    key: Key,
    value: StoredList[Key],
    describe: (value: StoredList[Key]) => Text,
  ) {
    const before = this.list()[key];
    const problem = await this.write(() => ({ [key]: value }));
    if (problem) return this.status.set(problem.message);
    this.record(describe(value), async () => {
      const problem = await this.write(() => ({ [key]: before }));
      return problem?.message ?? m.undone({ change: describe(before) });
    });
  }

  /** A refusal is for the caller to show, beside what was typed. */
  async edit(edit: Edit): Promise<EditProblem | undefined> {
    const result = await this.apply(edit);
    if (!result.ok) return result;
    const { undo } = result;
    this.record(result.message, async () => {
      const { ok, message } = await this.apply(undo);
      return ok ? m.undone({ change: message }) : message;
    });
    return undefined;
  }

  async undo(): Promise<void> {
    const undo = this.undos().at(-1);
    if (!undo) return;
    this.undos.update((undos) => undos.slice(0, -1));
    this.status.set(await undo());
  }

  private record(message: Text, undo: Undo): void {
    this.undos.update((undos) => [...undos, undo]);
    this.status.set(message);
  }

  private async apply(edit: Edit): Promise<Edited | EditProblem> {
    let result!: Edited | EditProblem;
    const problem = await this.write(({ entries }) => {
      result = edit(entries);
      return result.ok ? { entries: result.entries, taken: result.taken } : undefined;
    });
    return problem ?? result;
  }

  private async write(
    change: (list: StoredList) => ListChange | undefined,
  ): Promise<EditProblem | undefined> {
    const writing = this.store.update(this.list().id, change);
    this.writes.add(writing);
    if (await writing.finally(() => this.writes.delete(writing))) return undefined;
    await this.store.load();
    return { ok: false, code: 'not-saved', message: this.isDeleted() ? m.listDeleted : m.notSaved };
  }
}
