import { endingMessages, turnMessages } from './messages';
import type { RoundView } from './round-view';
import { labelOf } from './spelling';
import { variantTexts, type Message, type Text } from './text';
import type { Variant } from './variant';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** What the last move did, in a sentence. Empty before the first move. */
export function describeTurn(round: RoundView, variant: Variant): Text {
  if (round.timedOut) return turnMessages.timedOut;
  const turn = round.turns.at(-1);
  if (!turn) return '';
  const { guess, chance } = turn;
  const count = turn.filled.length;
  const name = variant.answerName ?? 'word';

  switch (guess.kind) {
    case 'letter': {
      const letter = labelOf(guess.letter, round.spelling);
      return count > 0 ? turnMessages.hit({ letter, count }) : turnMessages.miss({ letter, name });
    }
    case 'answer':
      return count > 0
        ? turnMessages.rightAnswer({ name })
        : turnMessages.wrongAnswer({ text: guess.text });
    case 'action': {
      const texts = variantTexts(variant).actions[guess.action];
      const action = texts?.label ?? guess.action;
      if (chance !== undefined && count === 0) {
        return turnMessages.drew({ action, face: texts?.faces[chance] ?? String(chance) });
      }
      const known = variant.actions?.find(({ id }) => id === guess.action);
      const doesOther = known && (known.effect || !known.letters);
      if (doesOther && turn.keys.length === 0) return turnMessages.acted({ action });
      return turnMessages.action({ action, count });
    }
  }
}

/** The ending for a variant that has none of its own. */
export function commonEnding(round: RoundView, variant: Variant): Message[] {
  const { state, livesLeft, timedOut, answer } = round;
  const defeat = livesLeft > 0 ? endingMessages.gaveUp : endingMessages.lost;
  return [
    state === 'won' ? endingMessages.won : timedOut ? endingMessages.outOfTime : defeat,
    endingMessages.answer({ name: variant.answerName ?? 'word', answer: answer! }),
  ];
}
