// Stores what an earlier page was left with: see storage/pending-writes.ts.
import {
  lastWritesFormat,
  pendingWritesFormat,
  resultFormat,
  saveFormat,
  type Backup,
} from 'guess-the-word/records';
import { revisionOf } from '../storage/disk';
import { PENDING_WRITES } from '../storage/pending-writes';
import type { RecordStore } from '../storage/record-store';
import { putWrites, type Write } from './save-slot';

const MOVES_OF_RELEASE_1 = 'guess-the-word/last-writes/';

/** The store takes its work in order, so a read that is asked for after this call finds them. */
export async function storeLastWrites(store: RecordStore): Promise<void> {
  const storeEach = (prefix: string, storeOne: typeof storeMoves) =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map(async (key) => {
        const left = JSON.parse(localStorage.getItem(key)!);
        const wasRead = await storeOne(store, left, key.slice(prefix.length));
        if (wasRead && !store.cannotRead && !store.cannotSave) localStorage.removeItem(key);
      });
  await Promise.all([
    ...storeEach(MOVES_OF_RELEASE_1, storeMoves),
    ...storeEach(PENDING_WRITES, storeRecords),
  ]);
}

/** A record that another tab has changed meanwhile is merged, as one from a backup is. */
async function storeRecords(store: RecordStore, left: unknown): Promise<boolean> {
  const pending = pendingWritesFormat.read(left);
  if (!pending.ok) return false;
  const records = await store.transact(async ({ buffer }) => {
    const overtaken: Backup['records'][number][] = [];
    for (const { key, buildsOn, stored } of pending.value) {
      const revision = revisionOf(await buffer.get(key));
      if (buildsOn.includes(revision)) buffer.writes.set(key, stored);
      else if (stored && revision !== revisionOf(stored)) overtaken.push({ key, stored });
    }
    return overtaken;
  });
  if (records.length === 0) return true;
  const { mergeBackup } = await import('../backup/merge-backup');
  await store.transact((current) => mergeBackup(current, { records, setAside: [] }));
  return true;
}

async function storeMoves(store: RecordStore, left: unknown, slot: string): Promise<boolean> {
  const moves = lastWritesFormat.read(left);
  if (!moves.ok) return false;
  const writes: Write[] = [];
  for (const write of moves.value.writes) {
    const save = saveFormat.read(write.save);
    const result = resultFormat.read(write.result);
    if (!save.ok || (write.result && !result.ok)) return false;
    writes.push({ ...write, save: save.value, result: result.ok ? result.value : null });
  }
  await store.transact(async (records) => {
    const { revision } = await records.read(saveFormat, slot);
    if (moves.value.buildsOn.includes(revision)) await putWrites(records, slot, writes);
  });
  return true;
}
