import type { View } from 'guess-the-word/engine';
import { EMPTY, switchMap, timer, type Observable } from 'rxjs';

/** Emits when a round's deadline has come. The machine has no clock, so its host sends that move. */
export function timeouts(views: Observable<View>): Observable<unknown> {
  return views.pipe(switchMap(({ deadline }) => (deadline ? timer(new Date(deadline)) : EMPTY)));
}
