import * as v from 'valibot';
import { characters, hasLetter, isSameAnswer, keyOf } from './spelling';
import type { Guess } from './move';
import { asKeyed } from './refuse';
import { hiddenSlots, secretsOf, triedKeys, type Outcome, type Round, type Turn } from './round';
import { viewRound } from './round-view';
import type { Variant } from './variant';
import { callHook } from './variant-error';

/** Works out what an allowed guess does. Throws a `VariantError` if a hook fails. */
export function judge(typed: Guess, round: Round, variant: Variant): Turn {
  const guess = asKeyed(typed, round);
  const response = responseTo(guess, round, variant);
  const { answer } = response ?? secretsOf(round);
  const outcome = outcomeOf(guess, answer, round, variant);
  return { guess, outcome: response ? { ...outcome, response } : outcome };
}

function outcomeOf(guess: Guess, answer: string, round: Round, variant: Variant): Outcome {
  const letters = characters(answer);
  const slotsOf = (keys: readonly string[]) =>
    hiddenSlots(round).filter((slot) => keyOf(letters[slot]!, keys, round.spelling));

  switch (guess.kind) {
    case 'letter': {
      const filled = slotsOf([guess.letter]);
      return { keys: [guess.letter], filled, livesLost: filled.length > 0 ? 0 : 1 };
    }
    case 'answer':
      return isSameAnswer(guess.text, answer, round.spelling)
        ? { keys: [], filled: hiddenSlots(round), livesLost: 0 }
        : { keys: [], filled: [], livesLost: 1 };
    case 'action': {
      const action = variant.actions!.find(({ id }) => id === guess.action)!;
      const shown = callHook(variant, 'letters', v.array(v.string()), () =>
        action.letters(answer, viewRound(round, 'playing', variant.hiddenAs)),
      );
      const tried = triedKeys(round);
      const keys = round.keys.filter(
        (key) => !tried.includes(key) && keyOf(key, shown, round.spelling),
      );
      return { keys, filled: slotsOf(keys), livesLost: 0 };
    }
  }
}

function responseTo(guess: Guess, round: Round, variant: Variant): Outcome['response'] {
  if (!variant.respond) return undefined;
  const truthful = v.check(
    (answer: string) => fitsAllTold(answer, round),
    'does not fit what the player was told',
  );
  const shape = v.object({ answer: v.pipe(v.string(), truthful) });
  const { answer, secret = null } = callHook(variant, 'respond', shape, () =>
    variant.respond!(guess, secretsOf(round).secret, viewRound(round, 'playing', variant.hiddenAs)),
  );
  return { answer, secret };
}

/** Whether the round would have gone just as it did, had this been the answer all along. */
function fitsAllTold(answer: string, round: Round): boolean {
  const tried = triedKeys(round);
  const untried = round.keys.filter((key) => !tried.includes(key));
  const asSeen = (word: string) =>
    JSON.stringify(
      characters(word).map((character) =>
        hasLetter(character) && keyOf(character, untried, round.spelling) ? null : character,
      ),
    );
  const wasRejected = round.turns.some(
    ({ guess }) => guess.kind === 'answer' && isSameAnswer(guess.text, answer, round.spelling),
  );
  return asSeen(answer) === asSeen(secretsOf(round).answer) && !wasRejected;
}
