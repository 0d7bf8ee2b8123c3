// The checks that play goes on: letters are taken, turns pass, and time runs out.
import { describeStep, openMovesBackwards, playAtRandom, playOut, type Strategy } from './play-out';
import { resume, untimed } from './resume';
import { failure, throwIfFailed, type Trial } from './trial';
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

/** Where players take turns within a round, some way of playing must pass the turn. */
export function checkTurns(trial: Trial): void {
  const { seats, lives } = trial.saved.round!;
  // With one life, the first miss ends the round before the turn could pass.
  if (!seats || lives < 2) return;
  const plays = [
    playAtRandom(trial),
    playOut(trial, (step) => openMovesBackwards(trial, step)),
    playOut(trial, bestPlay(trial)),
  ];
  if (plays.flat().some(({ view }) => view.player !== seats.first)) return;
  throw failure(
    trial,
    `${seats.names[seats.first]} kept the turn through hits and misses. ` +
      'Let effect() give `passTurn: true`, or leave it out to pass on a miss.',
  );
}

/** At each move, comes back at the deadline. No hook may fail on a round that ends so. */
export function checkDeadline(trial: Trial): void {
  for (const step of playAtRandom(trial)) {
    const { deadline, refusal } = step.view;
    if (deadline === null || refusal) continue;
    try {
      const game = resume(trial, step.saved, deadline);
      throwIfFailed(game.play({ kind: 'timeout' }));
      throwIfFailed(game.play({ kind: 'reveal' }));
    } catch (error) {
      throw failure(trial, `the time ran out ${describeStep(step)}. ${(error as Error).message}`);
    }
  }
}
