import { describeStep, playAtRandom } from './play-out';
import { resume } from './resume';
import { failure, unlessFailed, type Trial } from './trial';

/** At each move, comes back at the deadline. No hook may fail on a round that ends so. */
export function checkDeadline(trial: Trial): void {
  for (const step of playAtRandom(trial)) {
    const { deadline, refusal } = step.view;
    if (deadline === null || refusal) continue;
    try {
      const game = resume(trial, step.saved, deadline);
      unlessFailed(game.play({ kind: 'timeout' }));
      unlessFailed(game.play({ kind: 'reveal' }));
    } catch (error) {
      throw failure(trial, `the time ran out ${describeStep(step)}. ${(error as Error).message}`);
    }
  }
}
