import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, PostgresDialect, SqliteDialect, type SqliteDatabase } from 'kysely';
import type { Pool } from 'pg';

export interface Tables {
  games: { id: string; code: string; expires_at: number; version: number; founding: string };
  changes: { game: string; revision: number; version: number; change: string };
}

export interface Database {
  kysely: Kysely<Tables>;
  /** Only for PostgreSQL: the connections by which processes tell each other of changes. */
  pool?: Pool;
  /** Leaves no trace of deleted rows. */
  scrub(): void;
}

export const isPostgres = (place: string) => /^postgres(ql)?:\/\//i.test(place);

/** `place` is a `postgres://` URL, or the path of a SQLite file. */
export function openDatabase(place: string): Promise<Database> {
  return isPostgres(place) ? openPostgres(place) : openSqlite(place);
}

async function openSqlite(path: string): Promise<Database> {
  const { default: Sqlite } = await import('libsql');
  if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = new Sqlite(path);
  // FULL: a move that was acknowledged outlasts a power cut too.
  file.exec(`PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON`);
  function scrub(): void {
    try {
      file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // As on a full disk. All is still in the log, and the next checkpoint takes it up.
    }
  }
  // To prepare a statement costs more than to run it, and there are few different ones.
  const statements = new Map<string, ReturnType<SqliteDatabase['prepare']>>();
  const database: SqliteDatabase = {
    close() {
      // The one file is then a whole backup.
      scrub();
      file.close();
    },
    prepare(sql) {
      if (!statements.has(sql)) {
        const statement = file.prepare(sql) as ReturnType<SqliteDatabase['prepare']>;
        statements.set(sql, statement);
      }
      return statements.get(sql)!;
    },
  };
  return {
    kysely: new Kysely({ dialect: new SqliteDialect({ database }) }),
    scrub,
  };
}

const PATIENCE_MILLISECONDS = 5000;

async function openPostgres(connectionString: string): Promise<Database> {
  const { default: pg } = await import('pg');
  function poolOf(max: number): Pool {
    const pool = new pg.Pool({
      connectionString,
      max,
      keepAlive: true,
      connectionTimeoutMillis: PATIENCE_MILLISECONDS,
      query_timeout: PATIENCE_MILLISECONDS,
    });
    // A lost connection fails its query. Its `error` event, unheard, would end the process.
    const ignore = () => undefined;
    return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  }
  return {
    kysely: new Kysely({ dialect: new PostgresDialect({ pool: poolOf(8) }) }),
    pool: poolOf(3).on('connect', function (this: Pool, client) {
      // The adapter never gives back a connection that it has lost, so the pool would run dry.
      client.once('end', () => {
        try {
          client.release(true);
        } catch {
          // It was not in use.
        }
      });
    }),
    scrub: () => undefined,
  };
}
