import {
  labelOf,
  variantTexts,
  type Text,
  type TurnView,
  type Variant,
  type View,
} from 'guess-the-word/engine';
import { verdictOf, type GuessVerdict, type ReviewedGuess } from 'guess-the-word/solver';

/** A reviewed guess, ready to show. */
export interface ReviewedMove extends Omit<ReviewedGuess, 'bestLetter'> {
  label: Text;
  isHit: boolean;
  verdict: GuessVerdict;
  /** Null where it would give away a word that is still masked. */
  best: string | null;
}

export function reviewMoves(
  guesses: readonly ReviewedGuess[],
  round: View,
  variant: Variant,
): ReviewedMove[] {
  const tried = round.turns.flatMap(({ keys }) => keys);
  const isSecret = round.state === 'lost' && !isAnswerNamed(round);
  return guesses.map((reviewed, at) => {
    const { bestLetter, ...figures } = reviewed;
    const turn = round.turns[at]!;
    const verdict = verdictOf(reviewed, turn);
    // Where letters tie, the coach's is no better than the player's.
    const best =
      verdict === 'best' && turn.guess.kind === 'letter' ? turn.guess.letter : bestLetter;
    return {
      ...figures,
      label: labelOfGuess(turn, round, variant),
      isHit: turn.filled.length > 0,
      verdict,
      // With few words left, the best letter is a letter of the answer.
      best: isSecret && !tried.includes(best) ? null : labelOf(best, round.spelling),
    };
  });
}

function isAnswerNamed({ texts, answer }: View): boolean {
  return texts.ending.some(
    (line) => typeof line !== 'string' && Object.values(line.values).includes(answer!),
  );
}

function labelOfGuess({ guess }: TurnView, { spelling }: View, variant: Variant): Text {
  switch (guess.kind) {
    case 'letter':
      return labelOf(guess.letter, spelling);
    case 'answer':
      return guess.text;
    case 'action':
      return variantTexts(variant).actions[guess.action]?.label ?? guess.action;
  }
}
