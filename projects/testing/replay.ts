import type { SavedGame } from 'guess-the-word/engine';
import { decoys, twinOf } from './decoys';
import { difference } from './difference';
import { describeStep, playAtRandom } from './play-out';
import { resume } from './resume';
import { failure, type Trial } from './trial';

/** At each move, saves the round as JSON, resumes it and plays on. */
export function checkReplay(trial: Trial): void {
  const steps = playAtRandom(trial);
  // Another deal overwrites whatever the variant keeps in a variable, as a reload would lose it.
  const { word } = trial.saved.round!;
  decoys(trial, word, `${twinOf(word)}z`).next();

  for (const [index, step] of steps.entries()) {
    const assertSame = (one: unknown, other: unknown, name: string, advice: string) => {
      const found = difference(one, other, name);
      if (found)
        throw failure(trial, `saved and resumed ${describeStep(step)}, ${found}. ${advice}`);
    };
    const stored = JSON.parse(JSON.stringify(step.saved)) as SavedGame;
    assertSame(step.saved.round, stored.round, 'round', '`facts` and `secret` must be plain JSON.');

    const advice = 'Keep a round’s state in its `facts` or `secret`, not in a variable.';
    const game = resume(trial, stored);
    if (!step.view.refusal) assertSame(step.view, game.view, 'view', advice);
    const next = steps[index + 1];
    if (next) assertSame(next.view, game.play(next.move!), 'the next view', advice);
  }
}
