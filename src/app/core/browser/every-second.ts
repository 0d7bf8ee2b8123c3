import { DestroyRef, inject, signal, type Signal } from '@angular/core';

/** The time, in milliseconds since 1970. Call it where `inject` may be called. */
export function everySecond(): Signal<number> {
  const now = signal(Date.now());
  const ticking = setInterval(() => now.set(Date.now()), 1000);
  inject(DestroyRef).onDestroy(() => clearInterval(ticking));
  return now;
}
