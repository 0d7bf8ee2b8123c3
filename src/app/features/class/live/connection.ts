import { signal } from '@angular/core';
import {
  ServerConnection,
  type ConnectionState,
  type ServerEvents,
} from 'guess-the-word/classroom';
import type { Text } from 'guess-the-word/engine';
import { filter, fromEvent, merge, Subscription } from 'rxjs';

/** The connection to the class server, as signals. It remembers nothing: `greet` does that. */
export class Connection extends ServerConnection {
  readonly state = signal<ConnectionState>('connecting');
  readonly trouble = signal<Text | null>(null);
  private readonly listening = new Subscription();

  /** `greet` is called whenever this page may have missed something. */
  constructor(greet: () => unknown, listeners: Partial<ServerEvents>) {
    super(document.baseURI);
    this.state$.subscribe((state) => this.state.set(state));
    this.trouble$.subscribe((problem) => this.trouble.set(problem?.text ?? null));
    for (const [name, listener] of Object.entries(listeners)) {
      this.on(name as keyof ServerEvents).subscribe((values) =>
        Reflect.apply(listener, null, values),
      );
    }
    // A phone that was locked may hold a dead line, which only a request finds out.
    const woken$ = merge(fromEvent(document, 'visibilitychange'), fromEvent(window, 'online')).pipe(
      filter(() => !document.hidden),
    );
    this.listening.add(merge(this.connected$, woken$).subscribe(() => greet()));
  }

  override close(): void {
    this.listening.unsubscribe();
    super.close();
  }
}
