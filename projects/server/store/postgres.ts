import { Kysely, PostgresDialect } from 'kysely';
import { Pool } from 'pg';
import type { Database } from './database';

const PATIENCE_MILLISECONDS = 5000;

export function openPostgres(connectionString: string): Database {
  function poolOf(max: number): Pool {
    const pool = new Pool({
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
    pool: poolOf(3).on('connect', (client) => {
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
