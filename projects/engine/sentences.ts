import { labelOf } from './spelling';
import type { RoundView } from './round-view';
import type { Variant } from './variant';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** What the last move did, in a sentence. Empty before the first move. */
export function describeTurn(round: RoundView, variant: Variant): string {
  const turn = round.turns.at(-1);
  if (!turn) return '';
  const { guess, filled } = turn;
  const isHit = filled.length > 0;
  const name = variant.answerName ?? 'word';

  switch (guess.kind) {
    case 'letter': {
      const letter = labelOf(guess.letter, round.spelling);
      if (!isHit) return `No ${letter} in the ${name}.`;
      return `Yes, ${letter} is there ${filled.length === 1 ? 'once' : `${filled.length} times`}.`;
    }
    case 'answer':
      return isHit ? `Yes, that is the ${name}.` : `No, it is not “${guess.text}”.`;
    case 'action': {
      const label = variant.actions?.find(({ id }) => id === guess.action)?.label ?? guess.action;
      return `${label} showed ${counted(filled.length, 'letter')}.`;
    }
  }
}

/** The ending for a variant that has none of its own. */
export function commonEnding(round: RoundView, variant: Variant): string[] {
  const headline =
    round.state === 'won' ? 'You win!' : round.livesLeft > 0 ? 'You gave up.' : 'You lose.';
  return [headline, `The secret ${variant.answerName ?? 'word'} was “${round.answer}”.`];
}
