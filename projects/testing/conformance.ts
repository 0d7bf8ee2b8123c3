import { checkVariant, inEnglish, variantWarnings, type Variant } from 'guess-the-word/engine';
import { withBuiltInWords } from 'guess-the-word/variants';
import { checkFaces, checkNoEndlessGain } from './actions';
import { checkReplay, checkSameSeed } from './determinism';
import { checkNoSecret } from './no-secret';
import { checkDeadline, checkNoLock, checkTurns } from './progress';
import { trialsOf, type ConformanceSettings, type Trial } from './trial';
import { checkEnds, checkWinnable } from './winnable';

export interface ConformanceCheck {
  name: string;
  /** Rejects with an error that says which round failed, and how. */
  run(variant: Variant, settings?: ConformanceSettings): Promise<void>;
}

function check(name: string, examine: (trial: Trial) => void | Promise<void>): ConformanceCheck {
  return {
    name,
    async run(variant, settings = {}) {
      // Refusing what is no word is the engine's rule, and would only leave fewer tries to play.
      const examined = Object.assign(withBuiltInWords(checkVariant(variant)), { onlyWords: false });
      try {
        for await (const trial of trialsOf(examined, settings)) await examine(trial);
      } catch (cause) {
        const reason = (cause as Error).message;
        throw new Error(`“${variant.id}” fails the check that ${name}. ${reason}`, { cause });
      }
    },
  };
}

/** What every variant must pass. Make a test of each, or call `checkConformance`. */
export const conformanceChecks: readonly ConformanceCheck[] = [
  check('the same seed gives the same round', checkSameSeed),
  check('every round can be won', checkWinnable),
  check('every round ends', checkEnds),
  check('the view holds no secret', checkNoSecret),
  check('a replay gives the same state', checkReplay),
  check('letters do not lock', checkNoLock),
  check('every face can be played', checkFaces),
  check('no action pays without end', checkNoEndlessGain),
  check('the turn passes', checkTurns),
  check('the time can run out', checkDeadline),
];

/** Runs every check, and rejects with a line for each that fails. It needs no test runner. */
export async function checkConformance(
  variant: Variant,
  settings?: ConformanceSettings,
): Promise<void> {
  const warn = settings?.warn ?? console.warn;
  for (const warning of variantWarnings(checkVariant(variant))) warn(inEnglish(warning));
  const errors: Error[] = [];
  for (const { run } of conformanceChecks) {
    await run(variant, settings).catch((error: Error) => errors.push(error));
  }
  if (errors.length > 0) {
    throw new AggregateError(errors, errors.map(({ message }) => message).join('\n'));
  }
}
