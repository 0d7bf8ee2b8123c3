import { createServer, type RequestListener, type Server as HttpServer } from 'node:http';
import type { Socket } from 'node:net';
import {
  INFO_PATH,
  LIMITS,
  playsWithClass,
  PROTOCOL,
  SOCKET_PATH,
  type ServerEvents,
  type ServerInfo,
} from 'guess-the-word/classroom';
import type { Random, Variant } from 'guess-the-word/engine';
import { Server } from 'socket.io';
import { answerWith } from './connections';
import { createHandlers } from './handlers';
import type { ServerContext } from './open-game';
import { OpenGames } from './open-games';
import { addressOf, isOwnRequest } from './origin';
import { unpredictable } from './secrets';
import type { Store } from './store/store';

export interface ServerOptions {
  store: Store;
  variants: readonly Variant[];
  /** Answers every request that is not for the class server. */
  site: RequestListener;
  /** Asked each time, since a laptop changes networks. */
  reach(): Pick<ServerInfo, 'address' | 'isLocalOnly'>;
  /** The site's address, where it is reached by a public name. */
  publicUrl?: string;
  isBehindProxy?: boolean;
  passphrase?: string;
  keepsDays?: number;
  /** Hears of each fault. It is never given a request, so no name or token reaches a log. */
  report(error: unknown): void;
  /** Hears that a page was turned away, which may mean that `publicUrl` is missing. */
  onForeignPage?(): void;
  now?: () => number;
  uptime?: () => number;
  random?: Random;
}

export interface ClassServer {
  /** Not yet listening. */
  http: HttpServer;
  /** Closes the store too. */
  close(): Promise<void>;
}

const KEEPS_DAYS = 30;
const SWEEP_MILLISECONDS = 60_000;
const CATCH_UP_MILLISECONDS = 3000;
const NOTICE_MILLISECONDS = 20;

interface Notices {
  changed(codes: string[]): void;
}

export async function createClassServer(options: ServerOptions): Promise<ClassServer> {
  const { store, report, passphrase, publicUrl, isBehindProxy = false } = options;
  const { keepsDays = KEEPS_DAYS, now = Date.now, random = unpredictable } = options;
  const { uptime = () => performance.now() } = options;
  const variants = new Map(options.variants.filter(playsWithClass).map((one) => [one.id, one]));
  const { pool } = store.database;

  const http = createServer((request, response) => {
    if (request.url?.split('?')[0] !== `/${INFO_PATH}`) return options.site(request, response);
    const info: ServerInfo = {
      protocol: PROTOCOL,
      ...options.reach(),
      needsPassphrase: Boolean(passphrase),
      variants: [...variants.keys()],
      keepsDays,
    };
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify(info));
  });

  const sockets = new Set<Socket>();
  http.on('connection', (socket) =>
    sockets.add(socket.once('close', () => sockets.delete(socket))),
  );

  const io = new Server<Record<string, never>, ServerEvents, Notices>(http, {
    path: `/${SOCKET_PATH}`,
    serveClient: false,
    // Up to here a message is answered with the limit. Past it, the connection is closed unread.
    maxHttpBufferSize: 2 * LIMITS.messageBytes,
    // A phone that has lost the network learns of it within 15 seconds.
    pingInterval: 8000,
    pingTimeout: 7000,
    allowRequest(request, decide) {
      const isOwn = isOwnRequest(request, publicUrl);
      if (!isOwn) options.onForeignPage?.();
      decide(null, isOwn);
    },
  });

  const changed = new Set<string>();
  function announce(code: string): void {
    if (!pool || changed.has(code) || changed.add(code).size > 1) return;
    setTimeout(() => {
      const codes = [...changed];
      changed.clear();
      // A notice must fit in PostgreSQL's 8,000 bytes.
      while (codes.length > 0) io.serverSideEmit('changed', codes.splice(0, 500));
    }, NOTICE_MILLISECONDS);
  }

  const context: ServerContext = { store, random, now, uptime, keepsDays, announce, report };
  const games = new OpenGames(variants, context);
  const sweep = () => games.sweep().catch(report);
  const timers = [setInterval(sweep, SWEEP_MILLISECONDS)];
  await sweep();

  if (pool) {
    const { createAdapter } = await import('@socket.io/postgres-adapter');
    io.adapter(createAdapter(pool, { errorHandler: report }));
    // Only codes cross between processes. Each reads the change and makes its own projections.
    io.on('changed', (codes) => codes.forEach((code) => games.catchUp(code)));
    const timer = setTimeout(
      () => games.catchUpAll().then(() => timer.refresh()),
      CATCH_UP_MILLISECONDS,
    );
    timers.push(timer);
  }

  const answer = answerWith(createHandlers(games, variants, passphrase, context), context);
  io.on('connection', (socket) => answer(socket, addressOf(socket.request, isBehindProxy)));

  return {
    http,
    async close() {
      timers.forEach(clearTimeout);
      games.stop();
      const closed = io.close();
      // A phone that has gone to sleep would never answer the closing handshake.
      sockets.forEach((socket) => socket.destroy());
      await closed;
      await store.close();
    },
  };
}
