import { randomUUID } from 'node:crypto';
import { problem, type Change, type Founding } from 'guess-the-word/classroom';
import { Appender } from './appender';
import type { Database } from './database';
import { openDatabase } from './open-database';
import { migrate } from './migrations';
import { failed, StoreError } from './store-error';

/** Of the JSON in a row. To change that, raise this and upgrade older rows in `read`. */
const VERSION = 1;

function read<Data>(version: number, json: string): Data {
  if (version > VERSION) throw new StoreError(problem('newer-game'));
  return JSON.parse(json);
}

/**
 * A game is its founding and its numbered changes. The primary key lets one change have each number,
 * so of two processes that decide at once, one wins and the other reads and decides again.
 */
export class Store {
  private readonly appender: Appender;

  private constructor(readonly database: Database) {
    this.appender = new Appender(database.kysely);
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

  /** False if its code is taken. */
  async create(founding: Founding, expiresAt: number): Promise<boolean> {
    const { code } = founding.rules;
    const row = { id: randomUUID(), code, expires_at: expiresAt, version: VERSION };
    const stored = await this.database.kysely
      .insertInto('games')
      .values({ ...row, founding: JSON.stringify(founding) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute()
      .catch(failed);
    return stored.length > 0;
  }

  async find(code: string): Promise<{ id: string; founding: Founding } | null> {
    const row = await this.database.kysely
      .selectFrom('games')
      .select(['id', 'version', 'founding'])
      .where('code', '=', code)
      .executeTakeFirst()
      .catch(failed);
    return row ? { id: row.id, founding: read(row.version, row.founding) } : null;
  }

  /** What has happened since a revision. Null if the game is gone. */
  async since(
    id: string,
    revision: number,
  ): Promise<{ changes: Change[]; expiresAt: number } | null> {
    const rows = await this.database.kysely
      .selectFrom('games')
      .leftJoin('changes', (join) => join.onRef('game', '=', 'id').on('revision', '>', revision))
      .select(['expires_at', 'changes.version', 'change'])
      .where('id', '=', id)
      .orderBy('revision')
      .execute()
      .catch(failed);
    if (!rows[0]) return null;
    const changes = rows.flatMap(({ version, change }) =>
      change ? [read<Change>(version!, change)] : [],
    );
    return { changes, expiresAt: rows[0].expires_at };
  }

  /** Resolves once the change is on disk. False if another has its revision, or the game is gone. */
  append(game: string, revision: number, change: Change): Promise<boolean> {
    const row = { game, revision, version: VERSION, change: JSON.stringify(change) };
    return this.appender.append(row).catch(failed);
  }

  async keepUntil(id: string, expiresAt: number): Promise<void> {
    await this.database.kysely
      .updateTable('games')
      .set({ expires_at: expiresAt })
      .where('id', '=', id)
      .execute()
      .catch(failed);
  }

  async count(): Promise<number> {
    const { count } = await this.database.kysely
      .selectFrom('games')
      .select(({ fn }) => fn.countAll().as('count'))
      .executeTakeFirstOrThrow()
      .catch(failed);
    return Number(count);
  }

  delete(id: string): Promise<string[]> {
    return this.deleteWhere('id', '=', id);
  }

  /** Gives their codes. */
  deleteExpired(now: number): Promise<string[]> {
    return this.deleteWhere('expires_at', '<=', now);
  }

  async close(): Promise<void> {
    await this.database.close();
  }

  private async deleteWhere(column: 'id' | 'expires_at', is: '=' | '<=', value: string | number) {
    try {
      const query = this.database.kysely.deleteFrom('games').where(column, is, value);
      const rows = await query.returning('code').execute();
      if (rows.length > 0) this.database.scrub();
      return rows.map(({ code }) => code);
    } catch (error) {
      return failed(error);
    }
  }
}
