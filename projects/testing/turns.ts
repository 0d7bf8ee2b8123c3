import { openMovesBackwards, playAtRandom, playOut } from './play-out';
import { failure, type Trial } from './trial';
import { bestPlay } from './winnable';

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
