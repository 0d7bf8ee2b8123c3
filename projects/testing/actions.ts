import type { Move } from 'guess-the-word/engine';
import { describeStep, openMoves, playAtRandom, playOut } from './play-out';
import { untimed } from './resume';
import { failure, type Trial } from './trial';
import { assertEnded } from './winnable';

const TIMES = 50;

/** An action that can be repeated at will must not bring points or lives each time. */
export function checkNoEndlessGain(trial: Trial): void {
  const actions = (trial.variant.actions ?? []).filter(({ repeats }) => repeats);
  if (actions.length === 0) return;
  const steps = playAtRandom(untimed(trial)).filter(({ view }) => !view.refusal);

  for (const { id } of actions) {
    const move: Move = { kind: 'action', action: id };
    const start = steps.find(({ view }) =>
      view.actions.some((one) => one.id === id && one.available),
    );
    if (!start) continue;
    const enough = start.view.turns.length + TIMES;
    const { view } = playOut({ ...trial, saved: start.saved }, (step) =>
      step.view.turns.length < enough ? [move] : [],
    ).at(-1)!;
    const hasGained = view.score > start.view.score || view.livesLeft > start.view.livesLeft;
    if (view.turns.length < enough || !hasGained) continue;
    throw failure(
      trial,
      `${describeStep(start)}, :${id} can be played ${TIMES} times running, for points or lives. ` +
        'Give it a cost, or a rule in refuse().',
    );
  }
}

/** Draws each face in turn, since luck alone would miss the rare ones, and plays on to the end. */
export function checkFaces(trial: Trial): void {
  if (trial.number > 1) return;
  for (const { id, faces = [] } of trial.variant.actions ?? []) {
    for (const face of faces) {
      const steps = playOut({ ...untimed(trial), face }, (step) => {
        const isDrawn = step.view.turns.some(({ chance }) => chance === face.value);
        const moves = openMoves(trial, step);
        return isDrawn ? moves : [{ kind: 'action', action: id }, ...moves];
      });
      assertEnded(trial, steps, `with “${face.label}” drawn, the player`);
    }
  }
}
