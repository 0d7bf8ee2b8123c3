import type { Effect } from './action';
import type { Settings } from './match';
import type { Clock, Round } from './round';

function clockOf(round: Round): Clock | undefined {
  return round.turns.findLast(({ outcome }) => outcome.clock)?.outcome.clock ?? round.clock;
}

/** In milliseconds since 1970. The setting is applied only here, so it takes effect at once. */
export function deadlineOf(round: Round, { timeScale = 1 }: Settings): number | null {
  const clock = clockOf(round);
  return clock && timeScale > 0 ? clock.since + clock.seconds * 1000 * timeScale : null;
}

/** The clock as an effect leaves it, or undefined where the effect does not touch it. */
export function clockAfter(effect: Effect, round: Round, now: () => Date): Clock | undefined {
  const { seconds, extraSeconds = 0 } = effect;
  if (seconds === undefined && extraSeconds === 0) return undefined;
  const clock = seconds === undefined ? clockOf(round) : { since: now().getTime(), seconds };
  return clock && { ...clock, seconds: clock.seconds + extraSeconds };
}
