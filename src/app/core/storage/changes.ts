import { DestroyRef, DOCUMENT, inject, Injectable } from '@angular/core';
import { filter, map, Subject, type Observable } from 'rxjs';

/** Tells this tab and the others which keys were written. */
@Injectable({ providedIn: 'root' })
export class Changes {
  /** Null where any key may have changed. */
  private readonly keys = new Subject<readonly string[] | null>();
  private readonly destroyRef = inject(DestroyRef);
  private readonly channel = new BroadcastChannel('guess-the-word');

  constructor() {
    const document = inject(DOCUMENT);
    // A phone freezes the tabs that are not in view, and they hear nothing meanwhile.
    const catchUp = () => document.hidden || this.announceAll();
    document.addEventListener('visibilitychange', catchUp);
    this.channel.onmessage = ({ data }) => this.keys.next(data);
    this.destroyRef.onDestroy(() => {
      document.removeEventListener('visibilitychange', catchUp);
      this.channel.close();
    });
  }

  of(isWanted: (key: string) => boolean): Observable<void> {
    return this.keys.pipe(
      filter((keys) => keys?.some(isWanted) ?? true),
      map(() => undefined),
    );
  }

  announce(keys: readonly string[]): void {
    if (keys.length === 0 || this.destroyRef.destroyed) return;
    this.keys.next(keys);
    this.channel.postMessage(keys);
  }

  announceAll(): void {
    this.keys.next(null);
  }
}
