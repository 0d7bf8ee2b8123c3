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
  /** How often a newer save was taken up. A write that began before the last time is stale. */
  private timesTakenUp = 0;
  private takeUp: (save: Save) => Promise<void> = async () => undefined;

  constructor(
    private readonly store: RecordStore,
    private readonly name: string,
    private revision: Revision,
  ) {}

  /** Hands over each save that was written elsewhere. */
  follow(takeUp: (save: Save) => Promise<void>): Subscription {
    this.takeUp = takeUp;
    const catchUp = () => void this.inTurn(() => this.catchUp());
    catchUp();
    return this.store.changesOf(saveFormat, this.name).subscribe(catchUp);
  }

  write(write: Write): Promise<Receipt> {
    const { timesTakenUp } = this;
    return this.inTurn(async () => {
      if (timesTakenUp !== this.timesTakenUp) return 'overtaken';
      const revision = await this.store.transact((records) => this.put(records, write));
      if (revision === null) await this.catchUp();
      else this.revision = revision;
      return revision === null ? 'overtaken' : 'kept';
    });
  }

  /** A save and its result are one transaction. Null where the stored save is a newer one. */
  private async put(records: Records, { save, result, discardAs }: Write): Promise<Revision> {
    const stored = await records.read(saveFormat, this.name);
    if (stored.value && stored.revision !== this.revision) return null;
    if (discardAs)
      await discard(records, { kind: 'game', label: discardAs }, [[saveFormat, this.name]]);
    if (result) await addResult(records, result);
    return records.put(saveFormat, this.name, save);
  }

  private async catchUp(): Promise<void> {
    const { value, revision } = await this.store.read(saveFormat, this.name);
    if (!value || revision === this.revision) return;
    await this.takeUp(value);
    this.revision = revision;
    this.timesTakenUp++;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => null);
    return turn;
  }
}
