import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import type { Database } from './database';

export function openSqlite(path: string): Database {
  const isOnDisk = path !== ':memory:';
  if (isOnDisk) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = new Sqlite(path);
  // FULL: a move that was acknowledged outlasts a power cut too. The last statement opens the log.
  file.exec(`PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA schema_version`);
  const checkFiles = watchFiles(isOnDisk ? [path, `${path}-wal`] : []);

  function scrub(): void {
    try {
      file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // As on a full disk. All is still in the log, and the next checkpoint takes it up.
    }
  }

  function prepare(sql: string): SqliteStatement {
    const statement = file.prepare(sql) as SqliteStatement;
    return {
      reader: statement.reader,
      all: (values) => checkFiles(statement.all(values)),
      run: (values) => checkFiles(statement.run(values)),
      iterate: (values) => statement.iterate(values),
    };
  }

  // To prepare a statement costs more than to run it, and there are few different ones.
  const statements = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    prepare: (sql) => statements.get(sql) ?? statements.set(sql, prepare(sql)).get(sql)!,
    close() {
      // The one file is then a whole backup.
      scrub();
      file.close();
    },
  };
  return { kysely: new Kysely({ dialect: new SqliteDialect({ database }) }), scrub };
}

/** SQLite goes on writing to a file that was deleted, and what it then confirms is lost. */
function watchFiles(paths: readonly string[]) {
  const identity = () => paths.map((path) => statSync(path, { throwIfNoEntry: false })?.ino).join();
  const opened = identity();
  return <Result>(result: Result): Result => {
    if (identity() === opened) return result;
    throw new Error(`${paths[0]} was deleted or replaced. Put it back, or start the server again.`);
  };
}
