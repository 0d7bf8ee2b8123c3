import { DestroyRef, inject } from '@angular/core';
import { pendingWritesFormat, type PendingWrite } from 'guess-the-word/records';
import { revisionOf, type Reader } from './disk';
import { newId } from './new-id';
import { WriteBuffer } from './write-buffer';

export const PENDING_WRITES = 'guess-the-word/pending-writes/';

export interface Transaction {
  work(buffer: WriteBuffer): Promise<unknown>;
  /** Set once the work is done. The disk may or may not have taken them yet. */
  writes?: ReadonlyMap<string, unknown>;
}

/**
 * A page that is left takes its open transactions with it. They are then worked out from the
 * records as last seen, and put into Web Storage, which writes at once, for the next page to store.
 */
export class PendingWrites {
  private readonly open = new Set<Transaction>();
  private leftUnder?: string;

  /** `lastSeen` must not wait for the disk: a page that is going runs only its microtasks. */
  constructor(private readonly lastSeen: Reader) {
    // Web Storage may be full or blocked, and the page is gone before it could say so.
    const leave = () => void this.leave().catch(() => null);
    addEventListener('pagehide', leave);
    inject(DestroyRef).onDestroy(() => removeEventListener('pagehide', leave));
  }

  add(transaction: Transaction): void {
    this.open.add(transaction);
  }

  delete(transaction: Transaction): void {
    this.open.delete(transaction);
    if (this.open.size > 0 || !this.leftUnder) return;
    // Back has brought the page to life again, and it has stored them itself.
    localStorage.removeItem(this.leftUnder);
    this.leftUnder = undefined;
  }

  private async leave(): Promise<void> {
    const records = new WriteBuffer(this.lastSeen);
    const pending = new Map<string, PendingWrite>();
    for (const { work, writes } of [...this.open]) {
      const buffer = new WriteBuffer(records);
      if (!writes) await work(buffer).catch(() => buffer.writes.clear());
      for (const [key, stored] of writes ?? buffer.writes) {
        const before = revisionOf(await records.get(key));
        pending.set(key, {
          key,
          buildsOn: [...(pending.get(key)?.buildsOn ?? []), before],
          stored,
        });
        records.writes.set(key, stored);
      }
    }
    if (pending.size === 0) return;
    const key = this.leftUnder ?? PENDING_WRITES + newId();
    localStorage.setItem(key, JSON.stringify(pendingWritesFormat.write([...pending.values()])));
    this.leftUnder = key;
  }
}
