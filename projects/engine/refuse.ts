import * as v from 'valibot';
import { characters, essenceOf, isSameAnswer, keyOf, labelOf } from './spelling';
import { LONGEST_GUESS, type Guess } from './move';
import { refusalWith, type Refusal } from './refusal';
import { triedKeys, type Round } from './round';
import { viewRound } from './round-view';
import { variantTexts } from './text';
import { recordingSay } from './text/recorded';
import type { Variant } from './variant';
import { callHook, refusalFrom } from './variant-error';

/** Why this guess may not be played, or null if it may. */
export function refusalOf(guess: Guess, round: Round, variant: Variant): Refusal | null {
  return commonRefusal(guess, round, variant) ?? variantRefusal(guess, round, variant);
}

/** A typed letter counts as its key: in English, `É` is `e`. */
export function asKeyed(guess: Guess, { keys, spelling }: Round): Guess {
  if (guess.kind !== 'letter') return guess;
  return { kind: 'letter', letter: keyOf(guess.letter, keys, spelling) ?? guess.letter };
}

function commonRefusal(guess: Guess, round: Round, variant: Variant): Refusal | null {
  const earlier = round.turns.map((turn) => turn.guess);
  switch (guess.kind) {
    case 'letter': {
      if (guess.letter.trim() === '') return { code: 'empty-guess' };
      const isOne = characters(guess.letter).length === 1;
      const key = isOne && keyOf(guess.letter, round.keys, round.spelling);
      if (!key) return { code: 'not-a-letter', detail: guess.letter };
      const isTried = triedKeys(round).includes(key);
      return isTried ? { code: 'letter-tried', detail: labelOf(key, round.spelling) } : null;
    }
    case 'answer': {
      if (!variant.wholeAnswers) return { code: 'letters-only' };
      if (guess.text.length > LONGEST_GUESS) return { code: 'guess-too-long' };
      if (essenceOf(guess.text) === '') return { code: 'empty-guess' };
      const isTried = earlier.some(
        (old) => old.kind === 'answer' && isSameAnswer(old.text, guess.text, round.spelling),
      );
      return isTried ? { code: 'answer-tried', detail: guess.text } : null;
    }
    case 'action': {
      const action = variant.actions?.find(({ id }) => id === guess.action);
      if (!action) return { code: 'no-such-action', detail: guess.action };
      const isUsed = earlier.some((old) => old.kind === 'action' && old.action === action.id);
      return isUsed
        ? refusalWith('action-used', variantTexts(variant).actions[action.id]!.label)
        : null;
    }
  }
}

function variantRefusal(guess: Guess, round: Round, variant: Variant): Refusal | null {
  const { say, textOf } = recordingSay();
  try {
    const reason = callHook(variant, 'refuse', v.nullish(v.string()), () =>
      variant.refuse?.(asKeyed(guess, round), viewRound(round, 'playing', variant.hiddenAs), say),
    );
    return reason ? refusalWith('variant-refused', textOf(reason)) : null;
  } catch (error) {
    return refusalFrom(error);
  }
}
