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
import { Decoder } from 'socket.io-parser';
import { answerWith } from './connections';
import type { ServerContext } from './context';
import { JsonEncoder } from './json-encoder';
import { Listeners } from './listeners';
import { createMonitor, healthCheck, type Log } from './monitoring';
import { addressOf, isOwnRequest } from './origin';
import { OtherProcesses, topics } from './other-processes';
import { RateLimiter } from './rate-limiter';
import { sweep } from './retention';
import { OpenRooms } from './rooms/open-rooms';
import { WordSources } from './rooms/word-sources';
import { unpredictable } from './secrets';
import { backUp, BACKUP_DAYS, removeOldBackups } from './store/backups';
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
  /** For SQLite: 7 unless given. With 0 it makes no daily backup. */
  backupDays?: number;
  contact?: string;
  hasMetrics?: boolean;
  log?: Log;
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
  /** For games that are made or loaded from now on. */
  setVariants(variants: readonly Variant[]): void;
  /** Closes the store too. */
  close(): Promise<void>;
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const CATCH_UP_MILLISECONDS = 3000;

export async function createClassServer(options: ServerOptions): Promise<ClassServer> {
  const { store, report, passphrase, publicUrl, isBehindProxy = false } = options;
  const { keepsDays = LIMITS.daysToKeep, now = Date.now, random = unpredictable } = options;
  const { uptime = () => performance.now() } = options;
  const { backupDays = BACKUP_DAYS, contact = null, log = () => undefined } = options;
  const { channels, path, wasWrittenElsewhere } = store.database;
  const variants = new Map<string, Variant>();
  function setVariants(all: readonly Variant[]): void {
    variants.clear();
    for (const variant of all.filter(playsWithClass)) variants.set(variant.id, variant);
  }
  setVariants(options.variants);

  const infoOf = (): ServerInfo => ({
    protocol: PROTOCOL,
    ...options.reach(),
    needsPassphrase: Boolean(passphrase),
    variants: [...variants.keys()],
    keepsDays,
    backupDays: (path && backupDays) || null,
    contact,
  });

  const http = createServer(async (request, response) => {
    const send = (status: number, type: string, body: string) =>
      void response
        .writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' })
        .end(body);
    const asked = request.url?.split('?')[0];
    const { metrics } = monitor;
    if (asked === `/${INFO_PATH}`) return send(200, 'application/json', JSON.stringify(infoOf()));
    if (asked === '/metrics' && metrics)
      return send(200, metrics.contentType, await metrics.metrics());
    if (asked !== '/healthz') return options.site(request, response);
    const isWell = await isHealthy();
    send(isWell ? 200 : 503, 'text/plain', isWell ? 'ok\n' : 'The database takes no writes.\n');
  });

  const sockets = new Set<Socket>();
  http.on('connection', (socket) =>
    sockets.add(socket.once('close', () => sockets.delete(socket))),
  );

  const io = new Server<Record<string, never>, ServerEvents>(http, {
    path: `/${SOCKET_PATH}`,
    serveClient: false,
    parser: { Encoder: JsonEncoder, Decoder },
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

  function announce(notices: readonly Notice[]): void {
    for (const notice of notices) listeners.hear(notice);
    others?.tell(notices);
  }

  function hear(notice: Notice): void {
    listeners.hear(notice);
    void rooms.hear([notice]);
  }

  async function hearOfAnything(): Promise<void> {
    listeners.hearOfAnything();
    await rooms.refreshAll();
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
  const others = channels && new OtherProcesses(channels, hear, hearOfAnything);
  const isHealthy = healthCheck(context);
  const gauges = () => ({ connections: io.engine.clientsCount, rooms: rooms.size });
  const monitor = await createMonitor(log, gauges, options.hasMetrics);

  async function backUpDaily(database: string): Promise<void> {
    const isInUse = await store.sql.selectFrom('classes').select('id').limit(1).executeTakeFirst();
    if (backupDays > 0 && isInUse && (await backUp(database, 'daily', now()))) log('backup');
    await removeOldBackups(database, backupDays || BACKUP_DAYS, now());
  }

  async function tidy(): Promise<void> {
    await sweep(context).catch(report);
    if (path) await backUpDaily(path).catch(report);
  }

  /** `hangman admin` changes a SQLite file under a running server. */
  async function followAdmin(): Promise<void> {
    if (wasWrittenElsewhere?.()) await hearOfAnything();
  }

  function forgetUnused(): void {
    rooms.sweep();
    void channels?.keepOnly(new Set([topics.all, ...rooms.topics, ...listeners.topics]));
  }

  const timers = [
    setInterval(tidy, HOUR),
    setInterval(forgetUnused, MINUTE),
    setInterval(monitor.sumUp, MINUTE),
    setInterval(() => followAdmin().catch(report), CATCH_UP_MILLISECONDS),
  ];

  if (channels) {
    await channels.listen([topics.all]);
    const timer = setTimeout(
      () => rooms.refreshAll().then(() => timer.refresh()),
      CATCH_UP_MILLISECONDS,
    );
    timers.push(timer);
  }

  await tidy();
  await followAdmin().catch(report);

  const newcomers = new RateLimiter(LIMITS.newcomersAnHour, HOUR, uptime);
  const answer = answerWith(
    { ...context, rooms, sources, listeners, passphrase, newcomers },
    monitor,
  );
  io.on('connection', (socket) => answer(socket, addressOf(socket.request, isBehindProxy)));

  return {
    http,
    setVariants,
    async close() {
      monitor.sumUp();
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
