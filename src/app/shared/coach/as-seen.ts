import type { RoundView } from 'guess-the-word/engine';

/**
 * A round as it stood at its last guess, without the answer. The fields are named one by one,
 * because a `View` is a `RoundView` too, and its ending may name the answer.
 */
export function asSeen(round: RoundView): RoundView {
  const { id, day, state, options, spelling, direction, keys, turns } = round;
  const { lives, livesLeft, mistakes, hint, facts } = round;
  const { picture, chance, players, player, points, timedOut } = round;
  const slots = round.slots.map((slot) =>
    slot.status === 'revealed' ? { text: '_', status: 'hidden' as const } : slot,
  );
  return {
    ...{ id, day, state, options, spelling, direction, keys, turns },
    ...{ lives, livesLeft, mistakes, hint, facts, slots },
    ...{ picture, chance, players, player, points, timedOut },
    mask: slots.map(({ text }) => text).join(''),
    answer: null,
    written: null,
    hintLanguage: null,
    isReversed: false,
    example: null,
    capitalsCount: false,
  };
}
