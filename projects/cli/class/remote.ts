import {
  INFO_PATH,
  problemOfSize,
  PROTOCOL,
  SOCKET_PATH,
  type Problem,
  type Reply,
  type Request,
  type RequestName,
  type ServerEvents,
  type ServerInfo,
} from 'guess-the-word/classroom';
import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { siteIn } from '../command-line/class-commands';
import type { Terminal } from '../terminal/terminal';
import { UsageError } from '../usage-error';
import { messages as m } from './messages';

const USUAL_SERVER = 'http://127.0.0.1:8080/';
const ANSWER_MILLISECONDS = 10_000;
const PATIENCE_MILLISECONDS = 120_000;
const TOO_FAST_MILLISECONDS = 200;

/** A join link names its own server. */
export function serverOf(server: string | undefined, code = ''): string {
  return server ?? (code.includes('#/') ? siteIn(code) : undefined) ?? USUAL_SERVER;
}

export function unlessRefused<Answer extends { ok: true }>(reply: Answer | Problem): Answer {
  if (!reply.ok) throw new UsageError(reply.text);
  return reply;
}

/** A class server, as the commands talk to it. */
export class Remote {
  private constructor(
    readonly socket: Socket<ServerEvents>,
    readonly info: ServerInfo,
  ) {}

  static async use(url: string, terminal: Terminal, work: (remote: Remote) => Promise<void>) {
    const info = await infoAt(url);
    const { origin, pathname: path } = new URL(SOCKET_PATH, url);
    const transports = ['websocket', 'polling'];
    const socket = io(origin, { path, transports, tryAllTransports: true, forceNew: true });
    try {
      await new Promise<void>((resolve, reject) => {
        socket.once('connect', resolve);
        socket.once('connect_error', () => reject(new UsageError(m.unreachable({ url }))));
      });
      socket.on('disconnect', () => socket.active && terminal.warn(m.reconnecting));
      await work(new Remote(socket, info));
    } finally {
      socket.close();
    }
  }

  /** Sends a request until it is answered. The server stores a move once, however often it comes. */
  async ask<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Reply<Name>> {
    const tooLarge = problemOfSize(request);
    if (tooLarge) return tooLarge;
    const socket: Socket = this.socket;
    for (const since = Date.now(); Date.now() - since < PATIENCE_MILLISECONDS && socket.active;) {
      const sending = socket.timeout(ANSWER_MILLISECONDS).emitWithAck(name as string, request);
      const reply = await sending.catch(() => null);
      if (reply && reply.code !== 'too-fast') return reply;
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
