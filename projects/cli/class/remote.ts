import {
  INFO_PATH,
  PROTOCOL,
  ServerConnection,
  type Problem,
  type Reply,
  type Request,
  type RequestName,
  type ServerInfo,
} from 'guess-the-word/classroom';
import { setTimeout as sleep } from 'node:timers/promises';
import { filter, firstValueFrom, pairwise, timeout } from 'rxjs';
import { siteIn } from '../command-line/site-url';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';

const USUAL_SERVER = 'http://127.0.0.1:8080/';
const ANSWER_MILLISECONDS = 10_000;
const PATIENCE_MILLISECONDS = 120_000;
const CONNECT_MILLISECONDS = 15_000;
const TOO_FAST_MILLISECONDS = 200;

/** A join link names its own server. */
export function serverOf(server: string | undefined, code = ''): string {
  return server ?? (code.includes('#/') ? siteIn(code) : undefined) ?? USUAL_SERVER;
}

export function needs<Value>(value: Value | undefined, flag: string): Value {
  if (value === undefined) throw new UsageError(m.needsFlag({ flag }));
  return value;
}

export function unlessRefused<Answer extends { ok: true }>(reply: Answer | Problem): Answer {
  if (!reply.ok) throw new UsageError(reply.text);
  return reply;
}

/** A class server, as the commands talk to it. */
export class Remote {
  private constructor(
    readonly connection: ServerConnection,
    readonly info: ServerInfo,
  ) {}

  static async use(url: string, terminal: Terminal, work: (remote: Remote) => Promise<void>) {
    const info = await infoAt(url);
    const connection = new ServerConnection(url);
    try {
      await firstValueFrom(connection.connected$.pipe(timeout(CONNECT_MILLISECONDS))).catch(() => {
        throw new UsageError(m.unreachable({ url }));
      });
      connection.state$
        .pipe(
          pairwise(),
          filter(([before]) => before === 'connected'),
        )
        .subscribe(() => terminal.warn(m.reconnecting));
      await work(new Remote(connection, info));
    } finally {
      connection.close();
    }
  }

  /** Sends a request until it is answered. The server stores a move once, however often it comes. */
  async ask<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Reply<Name>> {
    const giveUpAt = performance.now() + PATIENCE_MILLISECONDS;
    while (performance.now() < giveUpAt && !this.connection.isClosed) {
      const reply = await this.connection.ask(name, request);
      if (reply && (reply.ok || reply.code !== 'too-fast')) return reply;
      await sleep(TOO_FAST_MILLISECONDS);
    }
    throw new UsageError(m.connectionLost);
  }
}

async function infoAt(url: string): Promise<ServerInfo> {
  const signal = AbortSignal.timeout(ANSWER_MILLISECONDS);
  const response = await fetch(new URL(INFO_PATH, url), { signal }).catch(() => {
    throw new UsageError(m.unreachable({ url }));
  });
  const info = await response.json().catch(() => null);
  if (typeof info?.protocol !== 'number') throw new UsageError(m.noClassServer({ url }));
  if (info.protocol !== PROTOCOL) throw new UsageError(m.otherVersion({ url }));
  return info;
}
