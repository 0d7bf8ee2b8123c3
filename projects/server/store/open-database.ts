import type { Database } from './database';

/** `libsql` could not be loaded, as on Windows on ARM, for which it has no binary. */
export class SqliteUnavailable extends Error {}

const isPostgres = (place: string) => /^postgres(ql)?:\/\//i.test(place);

/** `place` is a `postgres://` URL, or the path of a SQLite file. */
export async function openDatabase(place: string): Promise<Database> {
  if (isPostgres(place)) return (await import('./postgres')).openPostgres(place);
  // libsql would take some URLs for a database on another host.
  if (place.includes('://')) throw new Error('it is neither a path nor a postgres:// URL');
  let sqlite;
  try {
    sqlite = await import('./sqlite');
  } catch (cause) {
    throw new SqliteUnavailable('libsql', { cause });
  }
  return sqlite.openSqlite(place);
}
