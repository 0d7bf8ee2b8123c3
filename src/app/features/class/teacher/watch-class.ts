// The teacher's screens. They work alike on a class in the browser and on one on the server.
import { computed, inject, linkedSignal, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { isPresent, problem } from 'guess-the-word/classroom';
import { map, of, startWith, switchMap, timer } from 'rxjs';
import { ClassHomes } from '../home/class-homes';

const TICK_MILLISECONDS = 30_000;

/** A class as it changes. Both signals are empty while it loads, and for no id. */
export function watchClass(classId: Signal<string | null | undefined>) {
  const homes = inject(ClassHomes);
  const reply = toSignal(
    toObservable(classId).pipe(
      switchMap((id) => (id ? homes.watchClass(id).pipe(startWith(undefined)) : of(undefined))),
      map((view) => (view?.ok && !isPresent(view.class) ? problem('no-such-class') : view)),
    ),
  );
  return {
    view: computed(() => {
      const now = reply();
      return now?.ok ? now : undefined;
    }),
    problem: computed(() => {
      const now = reply();
      return now?.ok === false ? now : undefined;
    }),
  };
}

/** The time, for what opens and closes while a page is open. Call it inside a `computed`. */
export function injectNow(): () => number {
  const tick = toSignal(timer(TICK_MILLISECONDS, TICK_MILLISECONDS));
  return () => {
    tick();
    return Date.now();
  };
}

/** The latest good answer. It stays while the next is asked for, so that nothing flickers. */
export function keepLast<Reply extends { ok: boolean }>(reply: Signal<Reply | undefined>) {
  type Answer = Extract<Reply, { ok: true }>;
  return linkedSignal<Reply | undefined, Answer | undefined>({
    source: reply,
    computation: (now, before) => (now?.ok ? (now as Answer) : before?.value),
  }).asReadonly();
}
