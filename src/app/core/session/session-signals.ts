import { computed, inject, PendingTasks, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { Text, View } from 'guess-the-word/engine';
import { Observable, of, switchMap } from 'rxjs';
import type { LocalSession, SessionState } from './local-session';
import type { Session } from './session';
import { Sessions, type SessionRequest } from './sessions';

/** Both are missing while the game loads. */
export interface Opening {
  session?: LocalSession;
  /** For `app-session-failure`. */
  error?: unknown;
}

/** Opens a game each time that the request changes. Call it where `inject` may be called. */
export function openSession(request: Signal<SessionRequest | undefined>): Signal<Opening> {
  const [sessions, pendingTasks] = [inject(Sessions), inject(PendingTasks)];
  const open = (wanted: SessionRequest) =>
    new Observable<Opening>((openings) => {
      openings.next({});
      const opened = sessions.open(wanted).then(
        (session): Opening => ({ session }),
        (error): Opening => ({ error }),
      );
      // As a pending task, it holds the service worker's downloads back until the board is there.
      void opened.then((opening) => openings.next(opening)).finally(pendingTasks.add());
      return () => void opened.then(({ session }) => session?.close());
    });
  const openings = toObservable(computed(request, { equal: isSameRequest })).pipe(
    switchMap((wanted) => (wanted ? open(wanted) : of({}))),
  );
  return toSignal(openings, { initialValue: {} });
}

/** A record that is read again is a new object, which is no reason to open its game again. */
function isSameRequest(one?: SessionRequest, other?: SessionRequest): boolean {
  const asText = (request?: SessionRequest) =>
    JSON.stringify({ ...request, variant: request?.variant.id });
  return asText(one) === asText(other);
}

/** The latest view of whichever session is current. Call these where `inject` may be called. */
export function viewOf(session: Signal<Session | undefined>): Signal<View | undefined> {
  return latestOf(session, ({ view$ }) => view$);
}

export function noticeOf(session: Signal<Session | undefined>): Signal<Text | null | undefined> {
  return latestOf(session, ({ notice$ }) => notice$);
}

export function stateOf(
  session: Signal<LocalSession | undefined>,
): Signal<SessionState | undefined> {
  return latestOf(session, ({ state$ }) => state$);
}

function latestOf<Source, Value>(
  source: Signal<Source | undefined>,
  streamOf: (source: Source) => Observable<Value>,
): Signal<Value | undefined> {
  return toSignal(
    toObservable(source).pipe(
      switchMap((current) => (current ? streamOf(current) : of(undefined))),
    ),
  );
}
