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
import type { ServerContext } from './context';
import { Listeners } from './listeners';
import { addressOf, isOwnRequest } from './origin';
import { RateLimiter } from './rate-limiter';
import { sweep } from './retention';
import { OpenRooms } from './rooms/open-rooms';
import { WordSources } from './rooms/word-sources';
import { unpredictable } from './secrets';
import { RoomWriter } from './store/room-tables';
import type { Store } from './store/store';
import type { Notice } from './store/transaction';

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

const HOUR = 60 * 60 * 1000;
const IDLE_ROOMS_MILLISECONDS = 60_000;
const CATCH_UP_MILLISECONDS = 3000;
const NOTICE_MILLISECONDS = 20;

interface BetweenProcesses {
  notices(notices: Notice[]): void;
}

export async function createClassServer(options: ServerOptions): Promise<ClassServer> {
  const { store, report, passphrase, publicUrl, isBehindProxy = false } = options;
  const { keepsDays = LIMITS.daysToKeep, now = Date.now, random = unpredictable } = options;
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

  const io = new Server<Record<string, never>, ServerEvents, BetweenProcesses>(http, {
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

  const outgoing: Notice[] = [];
  function announce(notices: readonly Notice[]): void {
    for (const notice of notices) listeners.hear(notice);
    if (!pool || notices.length === 0) return;
    if (outgoing.length === 0)
      setTimeout(() => io.serverSideEmit('notices', outgoing.splice(0)), NOTICE_MILLISECONDS);
    outgoing.push(...notices);
  }

  async function publish(notices: readonly Notice[]): Promise<void> {
    announce(notices);
    await rooms.hear(notices);
  }

  const context: ServerContext = {
    store,
    variants,
    keepsDays,
    random,
    now,
    uptime,
    startedAt: uptime(),
    publish,
    report,
  };
  const [listeners, sources] = [new Listeners(context), new WordSources(context)];
  const rooms = new OpenRooms({ ...context, sources, writer: new RoomWriter(store.sql), announce });
  const sweepStore = () => sweep(context).catch(report);
  const timers = [
    setInterval(sweepStore, HOUR),
    setInterval(() => rooms.sweep(), IDLE_ROOMS_MILLISECONDS),
  ];
  await sweepStore();

  if (pool) {
    const { createAdapter } = await import('@socket.io/postgres-adapter');
    io.adapter(createAdapter(pool, { errorHandler: report }));
    io.on('notices', (notices) => {
      for (const notice of notices) listeners.hear(notice);
      void rooms.hear(notices);
    });
    const timer = setTimeout(
      () => rooms.refreshAll().then(() => timer.refresh()),
      CATCH_UP_MILLISECONDS,
    );
    timers.push(timer);
  }

  const newcomers = new RateLimiter(LIMITS.newcomersAnHour, HOUR, uptime);
  const answer = answerWith({ ...context, rooms, sources, listeners, passphrase, newcomers });
  io.on('connection', (socket) => answer(socket, addressOf(socket.request, isBehindProxy)));

  return {
    http,
    async close() {
      timers.forEach(clearTimeout);
      rooms.stop();
      listeners.stop();
      const closed = io.close();
      // A phone that has gone to sleep would never answer the closing handshake.
      sockets.forEach((socket) => socket.destroy());
      await closed;
      await store.close();
    },
  };
}
