import { DestroyRef, inject, Injectable } from '@angular/core';
import {
  problem,
  ServerConnection,
  type Reply,
  type Request,
  type RequestName,
} from 'guess-the-word/classroom';
import { filter, firstValueFrom, fromEvent, merge, timer, type Observable } from 'rxjs';

const CONNECT_MILLISECONDS = 6000;
const SLOW_DOWN_MILLISECONDS = 500;

/** The page's one socket. It connects when it is first injected, so ask for it only with a server. */
@Injectable({ providedIn: 'root' })
export class ClassConnection extends ServerConnection {
  /**
   * At once if connected, and whenever the page may have missed something. A phone that was locked
   * may hold a dead line, which only a request finds out.
   */
  readonly resumed$: Observable<unknown> = merge(
    this.connected$,
    merge(fromEvent(document, 'visibilitychange'), fromEvent(window, 'online')).pipe(
      filter(() => !document.hidden),
    ),
  );

  constructor() {
    super(document.baseURI, /^#\/(?:join|live)\/(\w+)/.exec(location.hash)?.[1]!.toUpperCase());
    inject(DestroyRef).onDestroy(() => this.close());
  }

  /** For what a person waits on: it always ends, if need be with `no-answer`. */
  async request<Name extends RequestName>(
    name: Name,
    request: Request<Name>,
  ): Promise<Reply<Name>> {
    await firstValueFrom(merge(this.connected$, timer(CONNECT_MILLISECONDS)));
    const reply = (await this.ask(name, request)) ?? problem('no-answer');
    if (reply.ok || reply.code !== 'too-fast') return reply;
    await firstValueFrom(timer(SLOW_DOWN_MILLISECONDS));
    return this.request(name, request);
  }
}
