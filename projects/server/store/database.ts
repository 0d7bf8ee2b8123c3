import type { Kysely } from 'kysely';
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

const isPostgres = (place: string) => /^postgres(ql)?:\/\//i.test(place);

/** `place` is a `postgres://` URL, or the path of a SQLite file. */
export async function openDatabase(place: string): Promise<Database> {
  if (isPostgres(place)) return (await import('./postgres')).openPostgres(place);
  // libsql would take some URLs for a database on another host.
  if (place.includes('://')) throw new Error('it is neither a path nor a postgres:// URL');
  return (await import('./sqlite')).openSqlite(place);
}
