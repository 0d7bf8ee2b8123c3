// A page that is left takes its open transaction with it. Web Storage writes at once, so it holds
// those moves until the next page has stored them.
import { lastWritesFormat, resultFormat, saveFormat } from 'guess-the-word/records';
import type { RecordStore } from '../storage/record-store';
import type { Revision } from '../storage/revision';
import { putWrites, type Write } from './save-writes';

const PREFIX = 'guess-the-word/last-writes/';

export function leaveLastWrites(slot: string, buildsOn: Revision[], unstored: Write[]): void {
  const writes = unstored.map(({ save, result, discardAs }) => ({
    save: saveFormat.write(save),
    result: result ? resultFormat.write(result) : undefined,
    discardAs,
  }));
  try {
    localStorage.setItem(
      PREFIX + slot,
      JSON.stringify(lastWritesFormat.write({ buildsOn, writes })),
    );
  } catch {
    // The storage is full or blocked, and the page is gone before it could say so.
  }
}

/** The store takes its work in order, so a read that is asked for after this call finds the moves. */
export async function storeLastWrites(store: RecordStore): Promise<void> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  await Promise.all(keys.map((key) => storeOne(store, key)));
}

async function storeOne(store: RecordStore, key: string): Promise<void> {
  const slot = key.slice(PREFIX.length);
  const left = lastWritesFormat.read(JSON.parse(localStorage.getItem(key)!));
  if (!left.ok) return;
  const writes: Write[] = [];
  for (const write of left.value.writes) {
    const save = saveFormat.read(write.save);
    const result = resultFormat.read(write.result);
    if (!save.ok || (write.result && !result.ok)) return;
    writes.push({ ...write, save: save.value, result: result.ok ? result.value : null });
  }
  await store.transact(async (records) => {
    const { revision } = await records.read(saveFormat, slot);
    if (left.value.buildsOn.includes(revision)) await putWrites(records, slot, writes);
  });
  if (!store.cannotRead && !store.cannotSave) localStorage.removeItem(key);
}
