import type { Say, View } from 'guess-the-word/engine';
import type { Duel } from 'guess-the-word/records';
import { messages as m } from './messages';

export function newDuel(say: Say, language = 'en'): Duel {
  const names = [say(m.player({ number: 1 })), say(m.player({ number: 2 }))] as const;
  return { savedAt: 0, names, score: [0, 0], language, secret: null };
}

/** A finished round is a point: to the guesser who found the word, and otherwise to its setter. */
export function scored(duel: Duel, state: View['state']): Duel {
  if (state === 'idle' || state === 'playing') return duel;
  const [setter, guesser] = duel.score;
  return { ...duel, score: state === 'won' ? [setter, guesser + 1] : [setter + 1, guesser] };
}

export function swapped({ names, score, ...duel }: Duel): Duel {
  return { ...duel, names: [names[1], names[0]], score: [score[1], score[0]], secret: null };
}

/** Grows with each step of a match by link: a word comes, it is played, and one is sent back. */
export function progressOf({ score, link }: Duel): number {
  return (score[0] + score[1]) * 2 + Number(link?.isSent ?? false);
}
