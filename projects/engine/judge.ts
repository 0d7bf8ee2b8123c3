import * as v from 'valibot';
import { effectOf } from './effect';
import { asPlayed, solves, type Guess } from './move';
import type { Random } from './random';
import {
  formsIn,
  hiddenSlots,
  secretsOf,
  slotsIn,
  triedKeys,
  type Outcome,
  type Round,
  type Turn,
} from './round';
import { viewRound } from './round-view';
import { hasLetter, keyOf } from './spelling';
import type { Variant } from './variant';
import { callHook } from './variant-error';

/** Where chance and time come from. */
export interface Environment {
  random: Random;
  now: () => Date;
}

/** Works out what an allowed guess does. Throws a `VariantError` if a hook fails. */
export function judge(
  typed: Guess,
  round: Round,
  variant: Variant,
  { random, now }: Environment,
): Turn {
  const guess = asPlayed(typed, round, variant);
  const response = responseTo(guess, round, variant);
  const { answer, secret } = response ?? secretsOf(round);
  const { chance = null, ...common } = outcomeOf(guess, answer, round, variant, random);
  const played = {
    guess,
    chance,
    answer,
    forms: formsIn(round, answer),
    secret,
    random,
    ...common,
  };
  const outcome = { ...common, ...effectOf(played, round, variant, now) };
  return { guess, outcome: response ? { ...outcome, response } : outcome };
}

function outcomeOf(
  guess: Guess,
  answer: string,
  round: Round,
  variant: Variant,
  random: Random,
): Outcome {
  const slots = slotsIn(round, answer);
  const filledBy = (keys: readonly (string | undefined)[]) =>
    hiddenSlots(round).filter((at) => keys.includes(keyOf(slots[at]!, round.keys, round.spelling)));

  switch (guess.kind) {
    case 'letter': {
      const filled = filledBy([guess.letter]);
      return { keys: [guess.letter], filled, livesLost: filled.length > 0 ? 0 : 1 };
    }
    case 'answer':
      return solves(guess.text, round, variant, answer)
        ? { keys: [], filled: hiddenSlots(round), livesLost: 0 }
        : { keys: [], filled: [], livesLost: 1 };
    case 'action': {
      const action = variant.actions!.find(({ id }) => id === guess.action)!;
      const seen = viewRound(round, 'playing', variant.hiddenAs);
      const shown = callHook(variant, 'letters', v.array(v.string()), () =>
        action.letters ? action.letters(answer, seen, random) : [],
      );
      const tried = triedKeys(round);
      const keys = round.keys.filter(
        (key) => !tried.includes(key) && keyOf(key, shown, round.spelling),
      );
      const chance = action.faces && random.pick(action.faces).value;
      return { keys, filled: filledBy(keys), livesLost: 0, chance };
    }
  }
}

function responseTo(guess: Guess, round: Round, variant: Variant): Outcome['response'] {
  // A round with no keys takes whole answers even in a variant that knows nothing of them.
  if (!variant.respond || (guess.kind === 'answer' && !variant.wholeAnswers)) return undefined;
  const truthful = v.check(
    (answer: string) => fitsAllTold(answer, round, variant),
    'does not fit what the player was told',
  );
  const shape = v.object({ answer: v.pipe(v.string(), truthful) });
  const { answer, secret = null } = callHook(variant, 'respond', shape, () =>
    variant.respond!(guess, secretsOf(round).secret, viewRound(round, 'playing', variant.hiddenAs)),
  );
  return { answer, secret };
}

/** Whether the round would have gone just as it did, had this been the answer all along. */
function fitsAllTold(answer: string, round: Round, variant: Variant): boolean {
  const { keys, spelling } = round;
  const tried = triedKeys(round);
  const isHidden = (slot: string) => {
    const key = keyOf(slot, keys, spelling);
    return key ? !tried.includes(key) : keys.length === 0 && hasLetter(slot);
  };
  const asSeen = (word: string) =>
    JSON.stringify(slotsIn(round, word).map((slot) => (isHidden(slot) ? null : slot)));
  const wasRejected = round.turns.some(
    ({ guess }) => guess.kind === 'answer' && solves(guess.text, round, variant, answer),
  );
  return asSeen(answer) === asSeen(secretsOf(round).answer) && !wasRejected;
}
