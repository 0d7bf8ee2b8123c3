import type { RoundResult } from 'guess-the-word/engine';
import { saveFormat, sequential, type Save } from 'guess-the-word/records';
import type { Subscription } from 'rxjs';
import type { Revision } from '../storage/disk';
import { addResult } from '../storage/history-store';
import type { RecordStore } from '../storage/record-store';
import type { Records } from '../storage/records';
import { discard } from '../storage/trash';
import type { Receipt } from './session';

export interface Write {
  save: Save;
  result?: RoundResult | null;
  /** Puts the save that this one replaces into the trash, under this name. */
  discardAs?: string;
}

/** A save and its result are one transaction. Returns the revision of the last save. */
export async function putWrites(records: Records, slot: string, writes: readonly Write[]) {
  let revision: Revision = null;
  for (const { save, result, discardAs: label } of writes) {
    if (label) await discard(records, { kind: 'game', label }, [[saveFormat, slot]]);
    if (result) await addResult(records, result);
    revision = await records.put(saveFormat, slot, save);
  }
  return revision;
}

/** One game's place in the store. Each write builds on the one before it. */
export class SaveSlot {
  private readonly enqueue = sequential();
  /** The writes that wait for their turn. They go as one, so that quick moves form no queue. */
  private waiting: { writes: Write[]; receipt: Promise<Receipt> } | null = null;
  /** The save that the next write builds on. It has no revision until it is written. */
  private latest: { revision?: Revision };
  private unsettled = 0;
  private takeUp: (save: Save) => Promise<void> = async () => undefined;

  constructor(
    private readonly store: RecordStore,
    private readonly name: string,
    revision: Revision,
  ) {
    this.latest = { revision };
  }

  /** Hands over each save that was written elsewhere. */
  follow(takeUp: (save: Save) => Promise<void>): Subscription {
    this.takeUp = takeUp;
    void this.catchUp();
    return this.store
      .changesOf(saveFormat, this.name)
      .subscribe(() => this.unsettled > 0 || this.catchUp());
  }

  write(write: Write): Promise<Receipt> {
    if (this.waiting) this.waiting.writes.push(write);
    else {
      const writes = [write];
      this.waiting = { writes, receipt: this.flush(writes) };
    }
    return this.waiting.receipt;
  }

  private async flush(writes: readonly Write[]): Promise<Receipt> {
    const [before, after] = [this.latest, (this.latest = {} as SaveSlot['latest'])];
    this.unsettled++;
    await this.store
      .transact(async (records) => {
        if (this.waiting?.writes === writes) this.waiting = null;
        const stored = await records.read(saveFormat, this.name);
        const isOvertaken = stored.value && stored.revision !== before.revision;
        after.revision = isOvertaken ? undefined : await putWrites(records, this.name, writes);
      })
      .finally(() => this.unsettled--);
    if (after.revision) return 'kept';
    await this.catchUp();
    return 'overtaken';
  }

  private catchUp(): Promise<void> {
    return this.enqueue(async () => {
      const { latest } = this;
      const { value, revision } = await this.store.read(saveFormat, this.name);
      if (!value || revision === latest.revision) return;
      await this.takeUp(value);
      this.latest = { revision };
      // What waits was built on the save that has just been replaced.
      this.waiting = null;
    });
  }
}
