import * as v from 'valibot';
import type { Effect, Played } from './action';
import { clockAfter } from './clock';
import { hiddenSlots, livesLeft, type Outcome, type Round } from './round';
import { viewRound } from './round-view';
import type { Variant } from './variant';
import { callHook } from './variant-error';

const finite = v.pipe(v.number(), v.finite());
const effectShape = v.nullish(
  v.strictObject(
    {
      points: v.optional(finite),
      lives: v.optional(v.pipe(v.number(), v.integer())),
      facts: v.optional(v.looseObject({})),
      secret: v.optional(v.unknown()),
      chance: v.optional(v.union([v.string(), finite])),
      passTurn: v.optional(v.boolean()),
      seconds: v.optional(v.pipe(finite, v.gtValue(0))),
      extraSeconds: v.optional(finite),
    },
    'is no part of an effect',
  ),
);

/** What the variant adds to a move, as parts of its outcome. What does not change is left out. */
export function effectOf(move: Played, round: Round, variant: Variant, now: () => Date) {
  const { guess, filled } = move;
  const action = variant.actions?.find(({ id }) => guess.kind === 'action' && id === guess.action);
  const source = action?.effect ? action : variant;
  const effect: Effect =
    callHook(variant, 'effect', effectShape, () =>
      source.effect?.(move, viewRound(round, 'playing', variant.hiddenAs)),
    ) ?? {};

  const lives = (effect.lives ?? 0) - move.livesLost;
  const livesLost = Math.min(Math.max(-lives, 0), livesLeft(round));
  const goesOn = livesLost < livesLeft(round) && filled.length < hiddenSlots(round).length;
  const passes = round.seats && goesOn && (effect.passTurn ?? livesLost > 0);
  const parts: Partial<Outcome> = {
    livesLost,
    livesGained: lives > 0 ? lives : undefined,
    points: (effect.points ?? 0) - (action?.cost ?? 0) || undefined,
    chance: effect.chance ?? move.chance ?? undefined,
    facts: effect.facts,
    secret: effect.secret,
    passedTurn: passes || undefined,
    clock: clockAfter(effect, round, now),
  };
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => part !== undefined));
}
