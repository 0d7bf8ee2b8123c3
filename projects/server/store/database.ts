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
  close(): Promise<void>;
}
