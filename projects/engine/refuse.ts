import * as v from 'valibot';
import {
  characters,
  essenceOf,
  isDigraph,
  isRightAnswer,
  isSameAnswer,
  keyOf,
  labelOf,
} from './spelling';
import { asPlayed, LONGEST_GUESS, takesAnswers, type Guess } from './move';
import { standingOf } from './players';
import { refusalWith, type Refusal } from './refusal';
import { secretsOf, slotsIn, triedKeys, type Round } from './round';
import { viewRound, type RoundView } from './round-view';
import { variantTexts } from './text';
import { recordingSay } from './text/recorded';
import type { Variant } from './variant';
import { callHook, refusalFrom } from './variant-error';

/** Why this guess may not be played, or null if it may. */
export function refusalOf(typed: Guess, round: Round, variant: Variant): Refusal | null {
  const guess = asPlayed(typed, round, variant);
  const seen = () => viewRound(round, 'playing', variant.hiddenAs);
  switch (guess.kind) {
    case 'letter':
      return letterRefusal(guess.letter, round) ?? variantRefusal(guess, seen, variant);
    case 'answer': {
      const refusal = answerRefusal(guess.text, round, variant);
      // A round with no keys takes whole answers even in a variant that knows nothing of them.
      return refusal ?? (variant.wholeAnswers ? variantRefusal(guess, seen, variant) : null);
    }
    case 'action':
      return actionRefusal(guess.action, round, variant) ?? variantRefusal(guess, seen, variant);
  }
}

function letterRefusal(letter: string, round: Round): Refusal | null {
  if (letter.trim() === '') return { code: 'empty-guess' };
  if (round.keys.length === 0) return { code: 'answers-only' };
  const isOne = characters(letter).length === 1;
  if (isOne && slotsIn(round, letter).length > 1)
    return { code: 'several-letters', detail: letter };
  const key = isOne && keyOf(letter, round.keys, round.spelling);
  if (!key) return { code: 'not-a-letter', detail: letter };
  const isTried = triedKeys(round).includes(key);
  return isTried ? { code: 'letter-tried', detail: labelOf(key, round.spelling) } : null;
}

function answerRefusal(text: string, round: Round, variant: Variant): Refusal | null {
  const { spelling, turns } = round;
  if (!takesAnswers(round, variant)) return { code: 'letters-only' };
  if (text.length > LONGEST_GUESS) return { code: 'guess-too-long' };
  if (essenceOf(text) === '') return { code: 'empty-guess' };
  if (isRightAnswer(text, secretsOf(round).answer, spelling)) return null;
  const takesLetters = variant.wholeAnswers !== 'only' && round.keys.length > 0;
  if (takesLetters && isDigraph(text, spelling)) return { code: 'several-letters', detail: text };
  const isTried = turns.some(
    ({ guess }) => guess.kind === 'answer' && isSameAnswer(guess.text, text, spelling),
  );
  return isTried ? { code: 'answer-tried', detail: text } : null;
}

function actionRefusal(id: string, round: Round, variant: Variant): Refusal | null {
  const action = variant.actions?.find((offered) => offered.id === id);
  if (!action) return { code: 'no-such-action', detail: id };
  const { label } = variantTexts(variant).actions[id]!;
  const isUsed = round.turns.some(({ guess }) => guess.kind === 'action' && guess.action === id);
  if (isUsed && !action.repeats) return refusalWith('action-used', label);
  const isTooDear = action.cost && action.cost > standingOf(round).purse;
  return isTooDear ? refusalWith('cannot-pay', label) : null;
}

/** The view is asked for only where the variant has a `refuse`. */
export function variantRefusal(
  guess: Guess,
  seen: () => RoundView,
  variant: Variant,
): Refusal | null {
  const { say, textOf } = recordingSay();
  try {
    const reason = callHook(variant, 'refuse', v.nullish(v.string()), () =>
      variant.refuse?.(guess, seen(), say),
    );
    return reason ? refusalWith('variant-refused', textOf(reason)) : null;
  } catch (error) {
    return refusalFrom(error);
  }
}
