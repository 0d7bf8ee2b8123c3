// The checks that a round depends on nothing but its seed and its moves.
import { loadWords, type SavedGame } from 'guess-the-word/engine';
import { decoys, twinOf } from './decoys';
import { describeStep, playAtRandom } from './play-out';
import { resume } from './resume';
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

const kindOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);
const hasParts = (value: unknown) => ['Object', 'Array'].includes(kindOf(value));

function describe(value: unknown): string {
  if (typeof value === 'string') return `“${value}”`;
  return Object(value) === value ? `of type ${kindOf(value)}` : String(value);
}

/** The first place where two values differ, in words, or null where they are the same data. */
function difference(one: unknown, other: unknown, path: string): string | null {
  // JSON drops the sign of a zero, and no player sees it.
  if (one === other || Object.is(one, other)) return null;
  if (kindOf(one) !== kindOf(other) || Object(one) !== one) {
    return `${path} was ${describe(one)}, and then ${describe(other)}`;
  }
  // Two sets or functions are not data. The replay check reports them, as JSON changes their type.
  if (!hasParts(one)) return null;

  const [first, second] = [one, other] as [Record<string, unknown>, Record<string, unknown>];
  for (const key of Object.keys({ ...first, ...second })) {
    const found = difference(first[key], second[key], `${path}.${key}`);
    if (found) return found;
  }
  return null;
}
