import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CompiledQuery,
  Kysely,
  SelectQueryNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import Sqlite from 'libsql';
import type { Database } from './database';

const LOCK_PATIENCE_MILLISECONDS = 5000;
const LOCK_RETRY_MILLISECONDS = 10;
const CHECKPOINT_MILLISECONDS = 1000;

export function openSqlite(path: string): Database {
  const driver = new SqliteFile(path);
  const kysely: Database['kysely'] = new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new TransactionalAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  return {
    kysely,
    path: path === ':memory:' ? undefined : path,
    wasWrittenElsewhere: () => driver.wasWrittenElsewhere(),
    scrub: () => driver.scrub(),
    close: () => driver.destroy(),
  };
}

/** SQLite can roll a change of schema back, so a migration is done whole or not at all. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/**
 * In libsql, a prepared statement that meets another program's lock stays open, and nothing after it
 * is committed. So every write first takes the lock with `BEGIN IMMEDIATE`, which Kysely's own
 * driver does not.
 */
class SqliteFile implements Driver, DatabaseConnection {
  private readonly file: Sqlite.Database;
  private readonly checkFiles: () => void;
  /** To prepare a statement costs more than to run it, and there are few different ones. */
  private readonly statements = new Map<
    string,
    { statement: SqliteStatement; isReader: boolean }
  >();
  private readonly waiting: (() => void)[] = [];
  private isInUse = false;
  private isClosing = false;
  private isInTransaction = false;
  private isReadOnly = false;
  private checkpoint?: NodeJS.Timeout;
  private dataVersion?: string;

  constructor(path: string) {
    const isOnDisk = path !== ':memory:';
    if (isOnDisk) createPrivately(path);
    this.file = new Sqlite(path);
    // FULL: a move that was acknowledged outlasts a power cut too. `schema_version` opens the log.
    // After that, waiting for a lock must not stop the whole process.
    this.file.exec(`PRAGMA busy_timeout = ${LOCK_PATIENCE_MILLISECONDS}; PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
      PRAGMA schema_version; PRAGMA busy_timeout = 5`);
    this.checkFiles = watchFiles(isOnDisk ? [path, `${path}-wal`] : []);
  }

  readonly init = () => Promise.resolve();

  async acquireConnection(): Promise<DatabaseConnection> {
    if (this.isInUse) await new Promise<void>((resolve) => this.waiting.push(resolve));
    this.isInUse = true;
    return this;
  }

  async releaseConnection(): Promise<void> {
    const next = this.waiting.shift();
    this.isInUse = next !== undefined;
    next?.();
  }

  async beginTransaction(_?: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    this.isReadOnly = settings?.accessMode === 'read only';
    const giveUpAt = performance.now() + LOCK_PATIENCE_MILLISECONDS;
    while (!this.isInTransaction) {
      try {
        this.openFile().exec(this.isReadOnly ? 'BEGIN' : 'BEGIN IMMEDIATE');
        this.isInTransaction = true;
      } catch (error) {
        const isLocked = String((error as { code?: string }).code).startsWith('SQLITE_BUSY');
        if (!isLocked || this.isClosing || performance.now() > giveUpAt) throw error;
        await sleep(LOCK_RETRY_MILLISECONDS);
      }
    }
  }

  async commitTransaction(): Promise<void> {
    this.file.exec('COMMIT');
    this.isInTransaction = false;
    if (this.isReadOnly) return;
    this.checkFiles();
    this.checkpointSoon();
  }

  async rollbackTransaction(): Promise<void> {
    this.isInTransaction = false;
    // On a full disk SQLite has rolled back by itself.
    if (this.file.inTransaction) this.file.exec('ROLLBACK');
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.isInTransaction || SelectQueryNode.is(query.query)) return this.run(query);
    await this.beginTransaction();
    try {
      const result = this.run<Row>(query);
      await this.commitTransaction();
      return result;
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error('Queries are not streamed.');
  }

  wasWrittenElsewhere(): boolean {
    if (this.isInTransaction) return false;
    const before = this.dataVersion;
    this.dataVersion = JSON.stringify(this.run(CompiledQuery.raw('PRAGMA data_version')).rows);
    return before !== this.dataVersion;
  }

  scrub(): void {
    if (!this.isInTransaction) this.tryTo('PRAGMA wal_checkpoint(TRUNCATE)');
    else setTimeout(() => this.scrub(), LOCK_RETRY_MILLISECONDS).unref();
  }

  async destroy(): Promise<void> {
    this.isClosing = true;
    await this.acquireConnection();
    clearTimeout(this.checkpoint);
    this.tryTo('PRAGMA busy_timeout = 1000; PRAGMA wal_checkpoint(TRUNCATE)');
    // Removes the log and its index, unless another process has the file open.
    this.tryTo('PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE');
    if (this.file.open) this.file.close();
    await this.releaseConnection();
  }

  private run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    const file = this.openFile();
    if (!this.statements.has(sql)) {
      const statement = file.prepare(sql) as SqliteStatement;
      this.statements.set(sql, { statement, isReader: statement.reader });
    }
    const { statement, isReader } = this.statements.get(sql)!;
    if (isReader) return { rows: statement.all(parameters) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  /** libsql ends the process when a closed file is used. */
  private openFile(): Sqlite.Database {
    if (!this.file.open) throw new Error('The database is closed.');
    return this.file;
  }

  /** Even after `kill -9`, the one file then lacks at most the last second, which the log has. */
  private checkpointSoon(): void {
    this.checkpoint ??= setTimeout(() => {
      this.checkpoint = undefined;
      if (this.isInTransaction) this.checkpointSoon();
      else this.tryTo('PRAGMA wal_checkpoint(PASSIVE)');
    }, CHECKPOINT_MILLISECONDS).unref();
  }

  private tryTo(sql: string): void {
    try {
      this.openFile().exec(sql);
    } catch {
      // As on a full disk. All is still in the log, and the next checkpoint takes it up.
    }
  }
}

/** It holds children's names. SQLite gives a new log the mode of the file. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // Closing any descriptor of an open database would drop this process's locks on it.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  for (const file of [path, `${path}-wal`, `${path}-shm`]) {
    const found = statSync(file, { throwIfNoEntry: false });
    if (found?.isFile() && found.uid === process.getuid?.()) chmodSync(file, 0o600);
  }
}

/** SQLite goes on writing to a file that was deleted, and what it then confirms is lost. */
function watchFiles(paths: readonly string[]): () => void {
  const identity = () => paths.map((path) => statSync(path, { throwIfNoEntry: false })?.ino).join();
  const opened = identity();
  return () => {
    if (identity() === opened) return;
    throw new Error(`${paths[0]} was deleted or replaced. Put it back, or start the server again.`);
  };
}
