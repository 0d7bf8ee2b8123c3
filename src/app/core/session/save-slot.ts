import { saveFormat, sequential, type Save } from 'guess-the-word/records';
import type { Subscription } from 'rxjs';
import type { RecordStore } from '../storage/record-store';
import type { Records } from '../storage/records';
import type { Revision } from '../storage/revision';
import { leaveLastWrites } from './last-writes';
import { putWrites, type Write } from './save-writes';
import type { Receipt } from './session';

interface Writing {
  writes: readonly Write[];
  /** What the save's revision will be, once the transaction has come that far. */
  revision?: Revision;
}

/** One game's place in the store. Each write builds on the revision that was seen last. */
export class SaveSlot {
  private readonly enqueue = sequential();
  /** The writes that wait for their turn. They go as one, so that quick moves form no queue. */
  private waiting: { writes: Write[]; receipt: Promise<Receipt> } | null = null;
  private writing: Writing | null = null;
  private takeUp: (save: Save) => Promise<void> = async () => undefined;

  constructor(
    private readonly store: RecordStore,
    private readonly name: string,
    private revision: Revision,
  ) {}

  /** Hands over each save that was written elsewhere. */
  follow(takeUp: (save: Save) => Promise<void>): Subscription {
    this.takeUp = takeUp;
    const catchUp = () => this.writing || this.enqueue(() => this.catchUp());
    void catchUp();
    return this.store.changesOf(saveFormat, this.name).subscribe(catchUp);
  }

  write(write: Write): Promise<Receipt> {
    if (!this.waiting) {
      const writes: Write[] = [];
      const leave = () => this.leave();
      addEventListener('pagehide', leave);
      const receipt = this.enqueue(() => this.flush(writes));
      this.waiting = {
        writes,
        receipt: receipt.finally(() => removeEventListener('pagehide', leave)),
      };
    }
    this.waiting.writes.push(write);
    return this.waiting.receipt;
  }

  private async flush(writes: readonly Write[]): Promise<Receipt> {
    if (this.waiting?.writes !== writes) return 'overtaken';
    this.waiting = null;
    const writing = (this.writing = { writes });
    const revision = await this.store.transact((records) => this.put(records, writing));
    this.writing = null;
    if (revision === null) await this.catchUp();
    else this.revision = revision;
    return revision === null ? 'overtaken' : 'kept';
  }

  /** Null where the stored save is a newer one. */
  private async put(records: Records, writing: Writing): Promise<Revision> {
    const stored = await records.read(saveFormat, this.name);
    if (stored.value && stored.revision !== this.revision) return null;
    return (writing.revision = await putWrites(records, this.name, writing.writes));
  }

  /** The transaction under way may or may not end before the page does. */
  private leave(): void {
    const { name, revision, writing, waiting } = this;
    const writes = [...(writing?.writes ?? []), ...(waiting?.writes ?? [])];
    if (writes.length > 0) leaveLastWrites(name, [revision, writing?.revision ?? revision], writes);
  }

  private async catchUp(): Promise<void> {
    const { value, revision } = await this.store.read(saveFormat, this.name);
    if (!value || revision === this.revision) return;
    await this.takeUp(value);
    this.revision = revision;
    // What waits was built on the save that has just been replaced.
    this.waiting = null;
  }
}
