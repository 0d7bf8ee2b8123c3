import type { Message, Spelling } from 'guess-the-word/engine';
import type { StumpMatch } from 'guess-the-word/records';
import { contradictionsOf, stumpState } from 'guess-the-word/solver';

export const LIVES = 6;

export const spellingOf = ({ language }: StumpMatch): Spelling => ({
  language,
  strictAccents: false,
});

export function contradictionsIn(match: StumpMatch): Message[] {
  return match.named ? contradictionsOf(match.round, match.named, spellingOf(match)) : [];
}

/** The score with this round, if it is over and the answers held. */
export function scoreOf(match: StumpMatch): StumpMatch['score'] {
  const state = contradictionsIn(match).length > 0 ? 'void' : stumpState(match.round);
  return {
    player: match.score.player + Number(state === 'stumped'),
    coach: match.score.coach + Number(state === 'guessed'),
  };
}
