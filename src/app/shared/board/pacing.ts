import type { View } from 'guess-the-word/engine';
import { concat, concatMap, Observable, of, pairwise, startWith, timer, map } from 'rxjs';

/** A little longer than the wheel turns, in wheel.ts. */
const SPIN_MS = 1450;
/** A wheel that does not turn still outlasts a double tap. */
const STILL_SPIN_MS = 500;

export interface PacedView {
  /** What the board shows. */
  shown: View;
  /** The game as it stands, which may be a step ahead. */
  latest: View;
  isSpinning: boolean;
}

const afterPaint = new Observable<void>((painted) => {
  requestAnimationFrame(() => setTimeout(() => (painted.next(), painted.complete())));
});

/**
 * Holds two things back. What a spin drew waits until the wheel stops. An ending takes several
 * times as long to build as a move, so it waits for the frame that shows the last letter.
 */
export function paced(views: Observable<View>): Observable<PacedView> {
  return views.pipe(
    startWith(undefined),
    pairwise(),
    concatMap(([before, view]) => {
      const latest = view!;
      const whole = { shown: latest, latest, isSpinning: false };
      const first = (shown: View, isSpinning: boolean, until: Observable<unknown>) =>
        concat(of({ shown, latest, isSpinning }), until.pipe(map(() => whole)));

      if (before?.id !== latest.id || latest.turns.length <= before.turns.length) return of(whole);
      const { guess } = latest.turns.at(-1)!;
      if (guess.kind === 'action' && isWheel(latest, guess.action)) {
        const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
        return first(before, true, timer(isStill ? STILL_SPIN_MS : SPIN_MS));
      }
      // A hidden tab has no frames.
      if (latest.state === 'playing' || document.hidden) return of(whole);
      const { slots, mask, keys } = latest;
      return first({ ...before, slots, mask, keys }, false, afterPaint);
    }),
  );
}

/** An action that draws one of its faces is shown as a wheel. */
export function isWheel({ actions }: View, actionId: string): boolean {
  return actions.some(({ id, faces }) => id === actionId && faces);
}
