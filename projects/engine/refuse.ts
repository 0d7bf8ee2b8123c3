import * as v from 'valibot';
import {
  characters,
  lettersAndDigits,
  isDigraph,
  isSameAnswer,
  isSameSpelling,
  keyOf,
  labelOf,
} from './spelling';
import { asPlayed, LONGEST_GUESS, solves, takesAnswers, type Guess } from './move';
import { tallyTurns } from './players';
import { createRefusal, type Refusal } from './refusal';
import { slotsIn, triedKeys, type Round } from './round';
import { viewRound, type RoundView } from './round-view';
import { variantTexts, type Text } from './text';
import { hookSay, textShape } from './text/hook-text';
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
      if (refusal || !variant.wholeAnswers) return refusal;
      if (variant.onlyWords && solves(guess.text, round, variant)) return null;
      return variantRefusal(guess, seen, variant) ?? wordRefusal(guess.text, round, variant);
    }
    case 'action':
      return actionRefusal(guess.action, round, variant) ?? variantRefusal(guess, seen, variant);
  }
}

function letterRefusal(letter: string, round: Round): Refusal | null {
  if (letter.trim() === '') return createRefusal('empty-guess');
  if (round.keys.length === 0) return createRefusal('answers-only');
  const isOne = characters(letter).length === 1;
  if (isOne && slotsIn(round, letter).length > 1) return createRefusal('several-letters', letter);
  const key = isOne && keyOf(letter, round.keys, round.spelling);
  if (!key) return createRefusal('not-a-letter', letter);
  const isTried = triedKeys(round).includes(key);
  return isTried ? createRefusal('letter-tried', labelOf(key, round.spelling)) : null;
}

function answerRefusal(text: string, round: Round, variant: Variant): Refusal | null {
  const { spelling, capitalsCount, turns } = round;
  if (!takesAnswers(round, variant)) return createRefusal('letters-only');
  if (text.length > LONGEST_GUESS) return createRefusal('guess-too-long');
  if (lettersAndDigits(text) === '') {
    return createRefusal(variant.countsTries ? 'empty-try' : 'empty-guess');
  }
  if (solves(text, round, variant)) return null;
  const takesLetters = variant.wholeAnswers !== 'only' && round.keys.length > 0;
  if (takesLetters && isDigraph(text, spelling)) return createRefusal('several-letters', text);
  const isSame = variant.marksSpelling ? isSameSpelling : isSameAnswer;
  const rules = { ...spelling, capitalsCount };
  const isTried = turns.some(
    ({ guess }) => guess.kind === 'answer' && isSame(text, guess.text, rules),
  );
  return isTried ? createRefusal('answer-tried', text) : null;
}

function wordRefusal(text: string, round: Round, variant: Variant): Refusal | null {
  const { spelling, listWords = [] } = round;
  const isWord =
    typeof variant.onlyWords !== 'object' ||
    variant.onlyWords.has(text, spelling.language) ||
    listWords.some((word) => isSameAnswer(text, word, spelling));
  return isWord ? null : createRefusal('not-a-word', text);
}

function actionRefusal(id: string, round: Round, variant: Variant): Refusal | null {
  const action = variant.actions?.find((offered) => offered.id === id);
  if (!action) return createRefusal('no-such-action', id);
  const { label } = variantTexts(variant).actions[id]!;
  const isUsed = round.turns.some(({ guess }) => guess.kind === 'action' && guess.action === id);
  if (isUsed && !action.repeats) return createRefusal('action-used', label);
  const isTooDear = action.cost && action.cost > tallyTurns(round).spendable;
  return isTooDear ? createRefusal('cannot-pay', label) : null;
}

/** The view is asked for only where the variant has a `refuse`. */
function variantRefusal(guess: Guess, seen: () => RoundView, variant: Variant): Refusal | null {
  try {
    const reason = callHook(variant, 'refuse', v.nullish(textShape), () =>
      variant.refuse?.(guess, seen(), hookSay),
    );
    return reason ? { code: 'variant-refused', text: reason } : null;
  } catch (error) {
    return refusalFrom(error);
  }
}

/** The unused keys that the variant would refuse at this moment, each with its reason. */
export function barredLetters(round: RoundView, variant: Variant): Record<string, Text> {
  const unused = round.keys.filter(({ status }) => status === 'unused');
  return Object.fromEntries(
    unused.flatMap(({ letter }) => {
      const refusal = variantRefusal({ kind: 'letter', letter }, () => round, variant);
      return refusal ? [[letter, refusal.text]] : [];
    }),
  );
}
