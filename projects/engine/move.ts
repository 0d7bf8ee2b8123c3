import { formsIn, secretsOf, slotsIn, type Round } from './round';
import { characters, lettersAndDigits, isRightAnswer, isSpelledRight, keyOf } from './spelling';
import type { Variant } from './variant';

/** A move that the round keeps, with its outcome. */
export type Guess =
  | { kind: 'letter'; letter: string }
  | { kind: 'answer'; text: string }
  | { kind: 'action'; action: string };

/** The host sends `timeout` when the view's deadline has come. */
export type Move = Guess | { kind: 'reveal' } | { kind: 'hint' } | { kind: 'timeout' };

/** In UTF-16 units. No entry is this long, and to split longer text into characters is slow. */
export const LONGEST_GUESS = 2000;

/** Reads typed text: one character is a letter, and more are a whole answer. */
export function guessOf(typed: string): Guess {
  const text = typed.trim();
  const isMore = text.length > LONGEST_GUESS || characters(text).length > 1;
  return isMore ? { kind: 'answer', text } : { kind: 'letter', letter: text };
}

export function takesAnswers(round: Round, variant: Variant): boolean {
  return Boolean(variant.wholeAnswers) || round.keys.length === 0;
}

/** Whether a whole answer wins the round. */
export function solves(
  text: string,
  round: Round,
  variant: Variant,
  answer = secretsOf(round).answer,
): boolean {
  const { spelling, capitalsCount, word, written } = round;
  const ways = [...formsIn(round, answer), ...(written && answer === word ? [written] : [])];
  const isRight = variant.marksSpelling ? isSpelledRight : isRightAnswer;
  const rules = { ...spelling, capitalsCount };
  return ways.some((way) => isRight(text, way, rules));
}

/** A typed letter counts as its key: in English, `É` is `e`. Some count as a whole answer. */
export function asPlayed(guess: Guess, round: Round, variant: Variant): Guess {
  if (guess.kind !== 'letter') return guess;
  const { letter } = guess;
  if (variant.wholeAnswers === 'only') return { kind: 'answer', text: letter };
  if (takesAnswers(round, variant) && isWordOfOne(letter, round, variant)) {
    return { kind: 'answer', text: letter };
  }
  const key = characters(letter).length === 1 && keyOf(letter, round.keys, round.spelling);
  return key ? { kind: 'letter', letter: key } : guess;
}

/** One character that has no key, such as `물` or `猫`, is a try wherever it could be the answer. */
function isWordOfOne(typed: string, round: Round, variant: Variant): boolean {
  const { length } = slotsIn(round, typed);
  if (characters(typed).length !== 1 || (length === 1 && round.keys.length > 0)) return false;
  const { answer } = secretsOf(round);
  const fits = length === slotsIn(round, lettersAndDigits(answer)).length;
  return fits || solves(typed, round, variant);
}
