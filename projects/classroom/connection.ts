import { BehaviorSubject, filter, Observable } from 'rxjs';
import { io, type Socket } from 'socket.io-client';
import { newId } from './codes';
import { isPassing, problemOfSize, type Problem } from './problem';
import {
  SOCKET_PATH,
  type Reply,
  type Request,
  type RequestName,
  type ServerEvents,
} from './protocol';

export type ConnectionState = 'connecting' | 'connected' | 'notConnected';

const CONNECT_MILLISECONDS = 5000;
const ANSWER_MILLISECONDS = 8000;
const RETRY_MILLISECONDS = 1000;

/** The socket to a class server, for the page and the terminal. It reconnects by itself. */
export class ServerConnection {
  readonly state$ = new BehaviorSubject<ConnectionState>('connecting');
  /** Each time, the client may have missed something. */
  readonly connected$ = this.state$.pipe(filter((state) => state === 'connected'));
  /** Why the server is putting a request off, such as a full disk. */
  readonly trouble$ = new BehaviorSubject<Problem | null>(null);
  private readonly socket: Socket;

  /** `site` is the address of the site, which may sit under a sub-path. A balancer sends all
   * who have the same `route` to one process, which polling needs and a room gains by. */
  constructor(site: string, route = newId()) {
    const { origin, pathname: path } = new URL(SOCKET_PATH, site);
    const socket = (this.socket = io(origin, {
      path,
      // A WebSocket comes first, since polling needs sticky sessions.
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      query: { 'ngsw-bypass': '', route },
      forceNew: true,
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
      timeout: CONNECT_MILLISECONDS,
    }));
    socket.on('connect', () => this.state$.next('connected'));
    socket.on('connect_error', ({ message }) => {
      // Some filters swallow the upgrade without an answer, which Socket.IO would try for ever.
      if (message === 'timeout') socket.io.opts.transports!.reverse();
      this.state$.next('notConnected');
    });
    socket.on('disconnect', (reason) => {
      if (reason !== 'io client disconnect') this.state$.next('notConnected');
      if (reason === 'io server disconnect') socket.connect();
    });
  }

  get isClosed(): boolean {
    return !this.socket.active;
  }

  on<Name extends keyof ServerEvents>(name: Name): Observable<Parameters<ServerEvents[Name]>> {
    return new Observable((subscriber) => {
      const listener = (...values: unknown[]) =>
        subscriber.next(values as Parameters<ServerEvents[Name]>);
      this.socket.on(name as string, listener);
      return () => void this.socket.off(name as string, listener);
    });
  }

  /** Null where no answer came, so the request may or may not have arrived. */
  async ask<Name extends RequestName>(
    name: Name,
    request: Request<Name>,
  ): Promise<Reply<Name> | null> {
    const { socket } = this;
    const tooLarge = problemOfSize(request);
    if (tooLarge || !socket.connected) return tooLarge;
    const { engine } = socket.io;
    try {
      return await socket.timeout(ANSWER_MILLISECONDS).emitWithAck(name as string, request);
    } catch {
      engine.close();
      return null;
    }
  }

  /** Asks again for as long as the server only puts it off. */
  async askWithRetry<Name extends RequestName>(
    name: Name,
    request: Request<Name>,
  ): Promise<Reply<Name> | null> {
    for (;;) {
      const reply = await this.ask(name, request);
      if (!reply || reply.ok || !isPassing(reply)) {
        this.trouble$.next(null);
        return reply;
      }
      this.trouble$.next(reply);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }

  close(): void {
    this.socket.close();
    this.state$.complete();
  }
}
