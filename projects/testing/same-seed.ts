import { loadWords } from 'guess-the-word/engine';
import { difference } from './difference';
import { playAtRandom } from './play-out';
import { deals, failure, type Trial } from './trial';

const ADVICE =
  'Take chance only from the `random` that a hook is given, and the date from `today`.';

/** Loads, deals and plays the round a second time. */
export async function checkSameSeed(trial: Trial): Promise<void> {
  const assertSame = (one: unknown, other: unknown, name: string) => {
    const found = difference(one, other, name);
    if (found) throw failure(trial, `${found}. ${ADVICE}`);
  };
  const viewsOf = (played: Trial) => playAtRandom(played).map(({ view }) => view);

  const views = viewsOf(trial);
  if (trial.number === 1) {
    assertSame(trial.words, await loadWords(trial.variant, trial.options), 'load()');
  }
  for (const again of deals(trial, trial.number)) {
    if (again.number < trial.number) continue;
    assertSame(trial.saved.round, again.saved.round, 'round');
    return assertSame(views, viewsOf(again), 'views');
  }
  throw failure(trial, `the round was dealt once, and then refused. ${ADVICE}`);
}
