import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect } from 'kysely';
import { Pool } from 'pg';
import { PostgresChannels } from './channels';
import type { Database } from './database';

const PATIENCE_MILLISECONDS = 5000;
const CLOSING_MILLISECONDS = 1000;

export function openPostgres(connectionString: string): Database {
  const sockets = new Set<Socket>();
  function createSocket(): Socket {
    const socket = new Socket().once('close', () => sockets.delete(socket));
    sockets.add(socket);
    return socket;
  }
  const dropConnections = () => sockets.forEach((socket) => socket.destroy());

  const config = {
    connectionString,
    stream: createSocket,
    keepAlive: true,
    connectionTimeoutMillis: PATIENCE_MILLISECONDS,
    query_timeout: PATIENCE_MILLISECONDS,
  };
  // A lost connection fails its query. Its `error` event, unheard, would end the process.
  const ignore = () => undefined;
  const pool = new Pool({ ...config, max: 8 })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));

  const kysely: Database['kysely'] = new Kysely({
    dialect: new PostgresDialect({ pool }),
    // After a failover all old connections are silent, and pg would put each back in its pool.
    log(event) {
      if (event.level === 'error' && /read timeout/.test(String(event.error))) dropConnections();
    },
  });
  const channels = new PostgresChannels(config);

  async function close(): Promise<void> {
    const ended = Promise.allSettled([kysely.destroy(), channels.close()]);
    await Promise.race([ended, sleep(CLOSING_MILLISECONDS, undefined, { ref: false })]);
    dropConnections();
  }
  return { kysely, channels, scrub: () => undefined, close };
}
