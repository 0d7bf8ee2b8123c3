// Whole copies of a SQLite database: on request, each day, and before a migration.
import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from 'guess-the-word/classroom';
import { dayOf } from 'guess-the-word/engine';
import { openDatabase } from './open-database';

export const BACKUP_DAYS = 7;

export class DatabaseInUse extends Error {}

const folderOf = (database: string) => `${database}.backups`;

/** On a thread of its own, so that play goes on. The copy holds nothing that was erased. */
export async function copyDatabase(database: string, target: string): Promise<void> {
  const { default: Sqlite } = await import('libsql/promise');
  const unfinished = `${target}.${process.pid}.part`;
  await writeFile(unfinished, '', { mode: 0o600 });
  const file = new Sqlite(database, {});
  try {
    await file.exec(
      `PRAGMA busy_timeout = 5000; VACUUM INTO '${unfinished.replaceAll("'", "''")}'`,
    );
    await rename(unfinished, target);
  } finally {
    file.close();
    await rm(unfinished, { force: true });
  }
}

/** Into the folder beside the database. Gives whether that day's copy of this kind was still to make. */
export async function backUp(database: string, kind: string, now: number): Promise<boolean> {
  const target = join(folderOf(database), `${dayOf(new Date(now))}-${kind}.sqlite`);
  if (existsSync(target)) return false;
  await mkdir(folderOf(database), { recursive: true, mode: 0o700 });
  await copyDatabase(database, target);
  return true;
}

/** They hold names that may have been erased since, so none outlives its days. */
export async function removeOldBackups(database: string, days: number, now: number): Promise<void> {
  const lastToGo = dayOf(new Date(now - days * DAY));
  for (const name of await readdir(folderOf(database)).catch(() => [])) {
    const day = /^\d{4}-\d\d-\d\d(?=-.*\.(sqlite|part)$)/.exec(name)?.[0];
    if (day && day <= lastToGo) await rm(join(folderOf(database), name));
  }
}

/** Puts a backup in the database's place, and what was there among the backups. */
export async function restoreDatabase(
  database: string,
  backup: string,
  now: number,
): Promise<void> {
  const staged = `${database}.restoring`;
  await copyFile(backup, staged);
  await chmod(staged, 0o600);
  try {
    const copy = await openDatabase(staged);
    await copy.kysely
      .selectFrom('kysely_migration' as never)
      .selectAll()
      .execute()
      .finally(copy.close);
    if (existsSync(database)) await moveAside(database, now);
    await rename(staged, database);
  } finally {
    await rm(staged, { force: true });
  }
}

async function moveAside(database: string, now: number): Promise<void> {
  // Closing folds the log into the file, unless a server has it open. A damaged file does not open.
  const opened = await openDatabase(database).catch(() => null);
  await opened?.close();
  if (opened && (await stat(`${database}-wal`).catch(() => null))) throw new DatabaseInUse();
  await mkdir(folderOf(database), { recursive: true, mode: 0o700 });
  await rename(
    database,
    join(folderOf(database), `${dayOf(new Date(now))}-replaced-${now}.sqlite`),
  );
  for (const ending of ['-wal', '-shm']) await rm(database + ending, { force: true });
}
