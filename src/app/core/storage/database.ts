import { inject, Injectable } from '@angular/core';
import { sequential } from 'guess-the-word/records';
import { BehaviorSubject } from 'rxjs';
import { Changes } from './changes';
import { Disk, revisionOf, type Entries, type Reader, type Revision } from './disk';
import { WriteBuffer } from './write-buffer';
import { newId } from './new-id';
import { PendingWrites, type Transaction } from './pending-writes';

/** Under this prefix lie the records that could not be used, each with the key that it had. */
export const ASIDE = 'aside/';

const RETRY_MS = 3000;
const NOTHING: Reader = { get: async () => undefined, entries: async () => [] };

/**
 * Keys and values on the disk. What cannot be written there is held in memory, so that a full or
 * blocked storage stops nothing while the tab is open.
 */
@Injectable({ providedIn: 'root' })
export class Database {
  readonly cannotSave = new BehaviorSubject(false);
  /** Whether the last read failed. What was found may then be less than there is. */
  readonly cannotRead = new BehaviorSubject(false);
  private readonly changes = inject(Changes);
  private readonly disk = new Disk();
  private readonly held = new Map<string, unknown>();
  /** For each key that is held, the revision on the disk that it builds on. */
  private readonly heldOver = new Map<string, Revision>();
  /** Stands in for the disk while that cannot be read, so that a game under way goes on. */
  private readonly lastSeen = new WriteBuffer(NOTHING);
  private readonly pending = new PendingWrites(new WriteBuffer(this.lastSeen, this.held));
  private retry?: ReturnType<typeof setTimeout>;
  private readonly enqueue = sequential();

  /** Where the disk cannot be read, the query sees only what is in memory. */
  read<Result>(query: (reader: Reader) => Promise<Result>) {
    return this.afterRelease(() =>
      this.readDisk((disk) => query(new WriteBuffer(disk, this.held))),
    );
  }

  /** All of the work is stored, or none. It may run again, and may await only the buffer. */
  transact<Result>(work: (buffer: WriteBuffer) => Promise<Result>): Promise<Result> {
    const transaction: Transaction = { work };
    this.pending.add(transaction);
    const run = async (disk: Reader) => {
      const buffer = new WriteBuffer(new WriteBuffer(disk, this.held));
      const result = await work(buffer);
      return { result, writes: (transaction.writes = buffer.writes) };
    };
    return this.afterRelease(async () => {
      let done!: Awaited<ReturnType<typeof run>>;
      try {
        await this.disk.write(async (disk) => {
          done = await run(this.remembering(disk));
          if ([...done.writes.keys()].some((key) => this.held.has(key))) throw new Error('Held');
          return done.writes;
        });
        for (const [key, value] of done.writes) this.lastSeen.writes.set(key, value);
      } catch {
        done = await this.hold(run);
      }
      this.changes.announce([...done.writes.keys()]);
      return done.result;
    }).finally(() => this.pending.delete(transaction));
  }

  async entries(prefix: string): Promise<Entries> {
    return (await this.read((reader) => reader.entries(prefix, prefix))).found;
  }

  private async readDisk<Result>(query: (disk: Reader) => Promise<Result>) {
    try {
      const found = await this.disk.read((disk) => query(this.remembering(disk)));
      this.cannotRead.next(false);
      return { found, isComplete: true };
    } catch (error) {
      const found = await query(this.lastSeen);
      // A browser that blocks storage has none, so nothing is missing.
      const isBlocked = (error as Error).name === 'SecurityError';
      (isBlocked ? this.cannotSave : this.cannotRead).next(true);
      if (!isBlocked) this.readAgainSoon();
      return { found, isComplete: isBlocked };
    }
  }

  private remembering(disk: Reader): Reader {
    const get = async (key: string) => {
      const value = await disk.get(key);
      this.lastSeen.writes.set(key, value);
      return value;
    };
    const entries = async (prefix: string, first: string) => {
      const found = await disk.entries(prefix, first);
      const seen = this.lastSeen.writes;
      for (const key of seen.keys()) if (key.startsWith(prefix) && key >= first) seen.delete(key);
      for (const [key, value] of found) seen.set(key, value);
      return found;
    };
    return { get, entries };
  }

  private readAgainSoon(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.changes.announceAll(), RETRY_MS);
  }

  /** One read for the work and for what it builds on, since the disk may come back between two. */
  private async hold<Done extends { writes: ReadonlyMap<string, unknown> }>(
    run: (disk: Reader) => Promise<Done>,
  ): Promise<Done> {
    const { found } = await this.readDisk(async (disk) => {
      const done = await run(disk);
      const keys = [...done.writes.keys()].filter((key) => !this.held.has(key));
      return { done, keys, before: await Promise.all(keys.map((key) => disk.get(key))) };
    });
    const { done, keys, before } = found;
    keys.forEach((key, place) => this.heldOver.set(key, revisionOf(before[place])));
    for (const [key, value] of done.writes) this.held.set(key, value);
    if (this.held.size > 0) this.cannotSave.next(true);
    return done;
  }

  /** Writes what is held. Where the disk has moved on, its record stands and ours is set aside. */
  private async release(): Promise<void> {
    const writeOf = async (disk: Reader, key: string, stored: unknown): Promise<Entries> => {
      if (revisionOf(await disk.get(key)) === this.heldOver.get(key)) return [[key, stored]];
      return stored === undefined ? [] : [[ASIDE + newId(), { key, stored }]];
    };
    await this.disk.write(async (disk) =>
      (await Promise.all([...this.held].map(([key, stored]) => writeOf(disk, key, stored)))).flat(),
    );
    const keys = [...this.held.keys()];
    for (const key of keys) this.lastSeen.writes.delete(key);
    this.held.clear();
    this.heldOver.clear();
    this.cannotSave.next(false);
    this.changes.announce(keys);
  }

  /** One at a time, so that each starts from what the last one left, on the disk or in memory. */
  private afterRelease<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.enqueue(async () => {
      if (this.held.size > 0) await this.release().catch(() => null);
      return work();
    });
  }
}
