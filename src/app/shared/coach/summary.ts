import type { Message } from 'guess-the-word/engine';
import { messages as m } from './messages';
import type { ReviewedMove } from './review-moves';

const isChosen = ({ verdict }: ReviewedMove) => verdict !== 'free' && verdict !== 'solved';
const isGood = ({ verdict }: ReviewedMove) => verdict === 'best' || verdict === 'good';

export function totalsOf(moves: readonly ReviewedMove[]) {
  const chosen = moves.filter(isChosen);
  return {
    skill: chosen.reduce((sum, { skill }) => sum + skill, 0),
    luck: moves.reduce((sum, { luck }) => sum + luck, 0),
    guesses: chosen.length,
    goodGuesses: chosen.filter(isGood).length,
  };
}

/** The round in one friendly line, which is never kinder than the truth. Null with nothing to say. */
export function verdictOn(moves: readonly ReviewedMove[], isWon: boolean): Message | null {
  const { guesses: count, goodGuesses: good, skill, luck } = totalsOf(moves);
  const chosen = moves.filter(isChosen);
  if (isWon && count === 0) return m.atOnce;
  if (isWon && chosen.every(({ verdict }) => verdict === 'best')) return m.perfect;
  if (isWon && good === count) return m.allGood;
  // The coach knew the word from its shape, so its letters are no fair measure of the player's.
  if (moves[0]?.candidates === 1) return null;

  const isSound = good >= 0.7 * count && skill > -0.1;
  if (isSound && isWon) return m.mostlyGood({ good, count });
  // A round that was given up still had chances left.
  if (isSound && luck < 0 && moves.at(-1)!.after === 0) return m.unlucky;

  const worst = costliest(chosen);
  if (!worst) return m.tally({ good, count });
  const tip = { best: worst.best!, guess: worst.label };
  return isWon ? m.wonWithTip(tip) : m.lostWithTip(tip);
}

/** Of the poor letters, the one that cost the most, or else the one with the worst odds. */
function costliest(moves: readonly ReviewedMove[]): ReviewedMove | undefined {
  const odds = (move: ReviewedMove) => move.hitChance - move.bestHitChance;
  return moves
    .filter((move) => !isGood(move) && move.guess.kind === 'letter' && move.best !== null)
    .sort((one, other) => one.skill - other.skill || odds(one) - odds(other))[0];
}

/** Skill and luck in sentences. */
export function accountOf(moves: readonly ReviewedMove[]): Message[] {
  const { skill, luck } = totalsOf(moves);
  const [cost, points] = [Math.round(-100 * skill), Math.round(100 * Math.abs(luck))];
  return [
    cost > 0 ? m.cost({ points: cost }) : m.noCost,
    points === 0 ? m.noLuck : luck > 0 ? m.goodLuck({ points }) : m.badLuck({ points }),
  ];
}
