import { describeStep, openMovesBackwards, playOut, type Strategy } from './play-out';
import { untimed } from './resume';
import { failure, type Trial } from './trial';
import { bestPlay, reasonIn } from './winnable';

/** “Three letters, and then name the word” is a game. Fewer is a rule that has jammed. */
const FEWEST_LETTERS = 3;

/** Whole answers can win and lose a round in which no letter is taken, so this plays without them. */
export function checkNoLock(trial: Trial): void {
  const strategies: Strategy[] = [bestPlay(trial), (step) => openMovesBackwards(trial, step)];
  for (const strategy of strategies) {
    const steps = playOut(untimed(trial), (step) =>
      step.view.wholeOnly ? [] : strategy(step).filter(({ kind }) => kind !== 'answer'),
    );
    const last = steps.at(-1)!;
    const { state, wholeOnly, turns } = last.view;
    const letters = turns.filter(({ guess }) => guess.kind === 'letter');
    if (state !== 'playing' || wholeOnly || letters.length >= FEWEST_LETTERS) continue;
    throw failure(
      trial,
      `no letter is taken ${describeStep(last)}.${reasonIn(steps)} ` +
        "A game with no letter guesses has `wholeAnswers: 'only'`.",
    );
  }
}
