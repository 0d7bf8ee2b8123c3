import { signal } from '@angular/core';
import {
  isPassing,
  SOCKET_PATH,
  type Reply,
  type Request,
  type RequestName,
  type ServerEvents,
} from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { filter, fromEvent, merge, type Subscription } from 'rxjs';
import { io, type Socket } from 'socket.io-client';

const PATIENCE_MS = 8000;
const RETRY_MS = 1500;

/** A line to the class server that mends itself. It remembers nothing: `greet` does that. */
export class Connection {
  readonly state = signal<'connecting' | 'connected' | 'notConnected'>('connecting');
  /** Why the server is putting a request off, such as a full disk. */
  readonly trouble = signal<Text | null>(null);
  private readonly socket: Socket;
  private readonly listening: Subscription;

  /** `greet` is called whenever this page may have missed something. */
  constructor(greet: () => unknown, listeners: Partial<ServerEvents>) {
    const socket = (this.socket = io({
      path: new URL(SOCKET_PATH, document.baseURI).pathname,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      query: { 'ngsw-bypass': '' },
      forceNew: true,
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
      timeout: PATIENCE_MS,
    }));
    for (const [event, listener] of Object.entries(listeners)) socket.on(event, listener);
    socket.on('connect', () => {
      this.state.set('connected');
      greet();
    });
    socket.on('connect_error', () => this.state.set('notConnected'));
    socket.on('disconnect', (reason) => {
      this.state.set('notConnected');
      if (reason === 'io server disconnect') socket.connect();
    });

    // A phone that was locked may hold a dead line, which only a request finds out.
    this.listening = merge(fromEvent(document, 'visibilitychange'), fromEvent(window, 'online'))
      .pipe(filter(() => !document.hidden))
      .subscribe(() => greet());
  }

  /** Null where no answer came, so the request may or may not have arrived. */
  async ask<Name extends RequestName>(
    name: Name,
    request: Request<Name>,
  ): Promise<Reply<Name> | null> {
    const { socket } = this;
    if (!socket.connected) return null;
    const { engine } = socket.io;
    try {
      return await socket.timeout(PATIENCE_MS).emitWithAck(name as string, request);
    } catch {
      engine.close();
      return null;
    }
  }

  /** Asks again for as long as the server only puts it off. */
  async insist<Name extends RequestName>(
    name: Name,
    request: Request<Name>,
  ): Promise<Reply<Name> | null> {
    for (;;) {
      const reply = await this.ask(name, request);
      if (!reply || reply.ok || !isPassing(reply)) {
        this.trouble.set(null);
        return reply;
      }
      this.trouble.set(reply.text);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  close(): void {
    this.listening.unsubscribe();
    this.socket.close();
  }
}
