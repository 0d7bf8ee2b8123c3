import type { TurnView } from 'guess-the-word/engine';
import type { ReviewedGuess } from './review';

export type GuessVerdict =
  | 'best'
  | 'good'
  | 'longShot'
  | 'wasted'
  | 'inaccuracy'
  | 'mistake'
  | 'blunder'
  | 'solved'
  | 'free';

/** The least loss of winning chance that earns each name. */
const ERRORS: [GuessVerdict, number][] = [
  ['blunder', 0.25],
  ['mistake', 0.1],
  ['inaccuracy', 0.03],
];
/** A good guess hits at least this often, against the coach's letter. */
const GOOD_SHARE = 0.6;
const ROUNDING = 1e-9;

/** Judges the choice of a letter, never how it came out. */
export function verdictOf(reviewed: ReviewedGuess, { livesLost }: TurnView): GuessVerdict {
  const { guess, bestLetter, skill, hitChance, bestHitChance } = reviewed;
  if (guess.kind === 'action') return 'free';
  // The player may know the word from its hint, which the coach does not read.
  if (guess.kind === 'answer' && livesLost === 0) return 'solved';
  if (guess.kind === 'letter' && guess.letter === bestLetter) return 'best';
  const error = ERRORS.find(([, loss]) => -skill >= loss);
  if (error) return error[0];
  // With lives to spare, or no hope left, even a sure miss costs no chance of winning.
  if (hitChance === 0) return 'wasted';
  if (hitChance < GOOD_SHARE * bestHitChance) return 'longShot';
  return skill > -ROUNDING && hitChance >= bestHitChance ? 'best' : 'good';
}
