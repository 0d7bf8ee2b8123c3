import type { GameContext, Outcome, Round } from 'guess-the-word/engine';
import type { AnyEventObject, MachineContext } from 'xstate';

/** The same for every secret, so that it tells not even a length. */
const MASK = '••••••';

/** The options that keep the answer out of an inspector. It needs both: either alone leaks. */
export function masking(isMasked: () => boolean) {
  const shownRound = (round: Round): Round => {
    // What changes, or can be unmasked, comes first, where it is seen without scrolling.
    const { word, hint, secret, turns, ...rest } = isMasked() ? maskRound(round) : round;
    return { word, hint, secret, turns, ...rest };
  };
  return {
    sanitizeEvent({ type, round, guess, outcome }: AnyEventObject): AnyEventObject {
      return {
        type,
        ...(round && { round: shownRound(round) }),
        ...(guess && { guess }),
        ...(outcome && { outcome: isMasked() ? maskOutcome(outcome) : outcome }),
      };
    },
    sanitizeContext(context: MachineContext): MachineContext {
      const { variant, round, refusal } = context as GameContext;
      // A variant is mostly code, and its data may hold its words.
      return { variant: variant.id, refusal, round: round && shownRound(round) };
    },
  };
}

/** What a player may see of a round. Any other field is masked, and so is one that is added later. */
const OPEN_FIELDS: readonly string[] = [
  ...['id', 'day', 'options', 'spelling', 'keys', 'hintLanguage', 'capitalsCount', 'lives'],
  ...['facts', 'revealed', 'hintAsked', 'byLetter', 'seats', 'clock', 'timedOut'],
];

function maskRound(round: Round): Round {
  const fields = Object.entries(round).map(([name, value]) => [
    name,
    value === null || value === undefined || OPEN_FIELDS.includes(name) ? value : MASK,
  ]);
  const turns = round.turns.map(({ guess, outcome }) => ({ guess, outcome: maskOutcome(outcome) }));
  return { ...Object.fromEntries(fields), turns };
}

function maskOutcome(outcome: Outcome): Outcome {
  return {
    ...outcome,
    ...(outcome.response && { response: { answer: MASK, secret: MASK } }),
    ...(outcome.secret !== undefined && { secret: MASK }),
  };
}
