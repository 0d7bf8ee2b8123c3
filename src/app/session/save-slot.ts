import type { RoundResult } from 'guess-the-word/engine';
import { saveFormat, type Save } from 'guess-the-word/records';
import type { Subscription } from 'rxjs';
import { addResult } from '../storage/history-store';
import type { RecordStore } from '../storage/record-store';
import type { Records } from '../storage/records';
import type { Revision } from '../storage/revision';
import { discard } from '../storage/trash';
import type { Receipt } from './session';

export interface Write {
  save: Save;
  result?: RoundResult | null;
  /** Puts the save that this one replaces into the trash, under this name. */
  discardAs?: string;
}

/** One game's place in the store. Each write builds on the revision that was seen last. */
export class SaveSlot {
  private lastTurn: Promise<unknown> = Promise.resolve();
  /** The writes that wait for their turn. They go as one, so that quick moves form no queue. */
  private waiting: { writes: Write[]; receipt: Promise<Receipt> } | null = null;
  private isWriting = false;
  private takeUp: (save: Save) => Promise<void> = async () => undefined;

  constructor(
    private readonly store: RecordStore,
    private readonly name: string,
    private revision: Revision,
  ) {}

  /** Hands over each save that was written elsewhere. */
  follow(takeUp: (save: Save) => Promise<void>): Subscription {
    this.takeUp = takeUp;
    const catchUp = () => this.isWriting || this.inTurn(() => this.catchUp());
    void catchUp();
    return this.store.changesOf(saveFormat, this.name).subscribe(catchUp);
  }

  write(write: Write): Promise<Receipt> {
    if (!this.waiting) {
      const writes: Write[] = [];
      this.waiting = { writes, receipt: this.inTurn(() => this.flush(writes)) };
    }
    this.waiting.writes.push(write);
    return this.waiting.receipt;
  }

  private async flush(writes: readonly Write[]): Promise<Receipt> {
    if (this.waiting?.writes !== writes) return 'overtaken';
    this.waiting = null;
    this.isWriting = true;
    const revision = await this.store.transact((records) => this.put(records, writes));
    this.isWriting = false;
    if (revision === null) await this.catchUp();
    else this.revision = revision;
    return revision === null ? 'overtaken' : 'kept';
  }

  /** A save and its result are one transaction. Null where the stored save is a newer one. */
  private async put(records: Records, writes: readonly Write[]): Promise<Revision> {
    const stored = await records.read(saveFormat, this.name);
    if (stored.value && stored.revision !== this.revision) return null;
    let revision: Revision = null;
    for (const { save, result, discardAs: label } of writes) {
      if (label) await discard(records, { kind: 'game', label }, [[saveFormat, this.name]]);
      if (result) await addResult(records, result);
      revision = await records.put(saveFormat, this.name, save);
    }
    return revision;
  }

  private async catchUp(): Promise<void> {
    const { value, revision } = await this.store.read(saveFormat, this.name);
    if (!value || revision === this.revision) return;
    await this.takeUp(value);
    this.revision = revision;
    // What waits was built on the save that has just been replaced.
    this.waiting = null;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => null);
    return turn;
  }
}
