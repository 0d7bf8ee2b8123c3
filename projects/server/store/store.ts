// The database, SQLite or PostgreSQL: its tables, its migrations, and transactions on it.
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Database, Sql } from './database';
import { migrate } from './migrations';
import { openDatabase } from './open-database';

type Work<Result> = (sql: Sql) => Promise<Result>;

interface Waiting {
  work: Work<unknown>;
  key: string;
  resolve(result: never): void;
  reject(error: unknown): void;
}

const POSTGRES_DEADLOCK = '40P01';
const LARGEST_BATCH = 100;
/** A sync costs as much for one change as for many, so a busy server lets them gather. */
const MILLISECONDS_BETWEEN_BATCHES = 20;

export class Store {
  /** For one query by itself. */
  readonly sql: Sql;
  /** Whether transactions run side by side, and so must lock the rows that they decide by. */
  readonly isShared: boolean;
  private readonly waiting: Waiting[] = [];
  private isDraining = false;
  private lastBatch = { at: -Infinity, keys: new Set<string>() };

  private constructor(readonly database: Database) {
    this.sql = database.kysely;
    this.isShared = database.channels !== undefined;
  }

  static async open(place: string): Promise<Store> {
    const store = new Store(await openDatabase(place));
    try {
      await migrate(store.database);
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  /** Several queries that see one state. */
  read<Result>(work: Work<Result>): Promise<Result> {
    const transaction = this.sql.transaction().setAccessMode('read only');
    return transaction.setIsolationLevel('repeatable read').execute(work);
  }

  /** Resolves once all of it is on disk. If it throws, nothing is kept. It may be run again. */
  async write<Result>(work: Work<Result>): Promise<Result> {
    for (;;) {
      try {
        return await this.sql.transaction().execute(work);
      } catch (error) {
        if ((error as { code?: unknown }).code !== POSTGRES_DEADLOCK) throw error;
      }
    }
  }

  /**
   * Like `write`, but in SQLite it shares a transaction, and so a disk sync, with others that wait.
   * PostgreSQL does that by itself. `key` names a room or a pupil, which writes one change at a time.
   */
  writeBatched<Result>(key: string, work: Work<Result>): Promise<Result> {
    if (this.isShared) return this.write(work);
    return new Promise((resolve, reject) => {
      this.waiting.push({ work, key, resolve, reject });
      if (!this.isDraining) void this.drain(key);
    });
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private async drain(firstKey: string): Promise<void> {
    this.isDraining = true;
    const wait = this.lastBatch.at + MILLISECONDS_BETWEEN_BATCHES - performance.now();
    // When a whole room moves at once, its waits would add up.
    await (wait > 0 && !this.lastBatch.keys.has(firstKey) ? sleep(wait) : setImmediate());
    while (this.waiting.length > 0) {
      const batch = this.waiting.splice(0, LARGEST_BATCH);
      await this.writeAll(batch);
      this.lastBatch = { at: performance.now(), keys: new Set(batch.map(({ key }) => key)) };
    }
    this.isDraining = false;
  }

  private async writeAll(batch: readonly Waiting[]): Promise<void> {
    const results: unknown[] = [];
    let hasBegun = false;
    try {
      await this.write(async (sql) => {
        hasBegun = true;
        for (const { work } of batch) results.push(await work(sql));
      });
      batch.forEach(({ resolve }, at) => resolve(results[at] as never));
    } catch (error) {
      const isFaultOfOne = hasBegun && results.length < batch.length && batch.length > 1;
      if (!isFaultOfOne) return batch.forEach(({ reject }) => reject(error));
      for (const one of batch) await this.writeAll([one]);
    }
  }
}
