import { computed, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { Observable, of, switchMap } from 'rxjs';

/**
 * Opens something for each new key, and closes it when the key changes or the page goes. Call it
 * where `inject` may be called.
 */
export function whileOpen<Opened extends { close(): void }>(
  key: () => string | null | undefined,
  open: (key: string) => Opened,
): Signal<Opened | undefined> {
  const opening = (current: string) =>
    new Observable<Opened>((subscriber) => {
      const opened = open(current);
      subscriber.next(opened);
      return () => opened.close();
    });
  return toSignal(
    toObservable(computed(key)).pipe(switchMap((now) => (now ? opening(now) : of(undefined)))),
  );
}
