import { isRightAnswer, type Guess, type RoundView, type TurnView } from 'guess-the-word/engine';
import { advise, type Advice, type Knowledge } from './advise';
import { positionOfRound, type Position } from './position';
import { refusal, type CoachRefusal } from './refusal';
import { lookUpOrSolve } from './solve';
import type { Family } from './splitter';
import type { Candidates } from './word-index';

/** One guess, judged. Chances run from 0 to 1, and `before + skill + luck` is `after`. */
export interface ReviewedGuess {
  guess: Guess;
  /** How many words fitted before the guess, and how many after it. */
  candidates: number;
  candidatesAfter: number;
  /** The key that the coach would have played. */
  bestLetter: string;
  /** The share of the words that fitted for which the guess was right, and `bestLetter` was. */
  hitChance: number;
  bestHitChance: number;
  before: number;
  after: number;
  /** What the guess could expect, less what the best letter could. Above 0 only for free help. */
  skill: number;
  /** What came of the guess, less what it could expect. */
  luck: number;
  /** Whether these chances are exact. If not, they are the best that was found in the time. */
  proven: boolean;
}

export function review(
  knowledge: Knowledge,
  round: RoundView,
  budget: number,
): ReviewedGuess[] | CoachRefusal {
  const end = positionOfRound(round);
  const left = knowledge.index.candidates(end);
  if (!left) return refusal('no-word-fits');
  // A round that is won or lost gets no advice.
  const last = advise(knowledge, end, budget / 2);
  let next = {
    candidates: left.ids.length,
    chance: 'code' in last ? Number(end.lives > 0) : last.winChance,
    proven: 'code' in last || last.proven,
  };

  // Backwards, since a guess may beat unproven advice, and so raise the chance before it.
  const reviewed: ReviewedGuess[] = [];
  for (let number = round.turns.length - 1; number >= 0; number--) {
    const turn = round.turns[number]!;
    const { guess } = turn;
    const position = positionOfRound(round, number);
    const advice = advise(knowledge, position, budget / 2) as Advice;
    const letter = guess.kind === 'letter' ? guess.letter : undefined;
    const expected =
      letter === advice.letter ? advice : prospects(knowledge, turn, position, budget / 2);
    const isBetter = guess.kind !== 'action' && expected.winChance > advice.winChance;
    const before = isBetter ? expected.winChance : advice.winChance;
    const bestLetter = isBetter && letter ? letter : advice.letter;
    const candidates = knowledge.index.candidates(position)!;
    reviewed.unshift({
      guess,
      candidates: advice.candidates,
      candidatesAfter: next.candidates,
      bestLetter,
      hitChance: hitChanceOf(turn, candidates),
      bestHitChance: hitChanceOf(turnOf(bestLetter), candidates),
      before,
      after: next.chance,
      skill: expected.winChance - before,
      luck: next.chance - expected.winChance,
      proven: advice.proven && expected.proven && next.proven,
    });
    next = { candidates: advice.candidates, chance: before, proven: advice.proven };
  }
  return reviewed;
}

/** What a turn could expect: the share of the candidates won by playing it, and well after it. */
export function prospects(
  { index, openings, timer }: Knowledge,
  turn: Try,
  position: Position,
  budget: number,
): { winChance: number; proven: boolean } {
  const candidates = index.candidates(position)!;
  const count = candidates.ids.length;
  const solutions = outcomesOf(turn, candidates).map(({ ids, cost }) => {
    const hasTime = timer((budget * ids.length) / count);
    return lookUpOrSolve(openings, { ...candidates, ids }, position.lives - cost, hasTime);
  });
  return {
    winChance: solutions.reduce((won, { losses }) => won - losses, count) / count,
    proven: solutions.every(({ proven }) => proven),
  };
}

type Try = Pick<TurnView, 'guess' | 'keys'>;

export const turnOf = (letter: string): Try => ({
  guess: { kind: 'letter', letter },
  keys: [letter],
});

export function hitChanceOf(turn: Try, candidates: Candidates): number {
  const misses = outcomesOf(turn, candidates).find(({ cost }) => cost > 0);
  return 1 - (misses?.ids.length ?? 0) / candidates.ids.length;
}

/** Every way in which a turn could have come out, but for a right whole answer. */
function outcomesOf({ guess, keys }: Try, { splitter, ids }: Candidates): Family[] {
  const { words, alphabet } = splitter.group;
  if (guess.kind === 'answer') {
    const others = ids.filter((id) => !isRightAnswer(guess.text, words[id]!, alphabet.spelling));
    return others.length > 0 ? [{ ids: others, cost: 1 }] : [];
  }
  let families = [{ ids, cost: 0 }];
  for (const key of keys) {
    families = families.flatMap((family) => splitter.split(family.ids, alphabet.numberOf(key)));
  }
  return guess.kind === 'action' ? families.map((family) => ({ ...family, cost: 0 })) : families;
}
