import { wordList } from 'guess-the-word/variants';
import { Classroom } from './classroom';

/** A variant that gives each round twenty seconds. */
export const timed = { ...wordList, deal: ({ entry }) => ({ ...entry, lives: 6, seconds: 20 }) };

export const MISS = { kind: 'letter', letter: 'x' };
export const GIVE_UP = { kind: 'reveal' };
export const NEXT = { kind: 'next' };

/** A game that these pupils have joined. */
export function joined(names, game = {}) {
  const room = new Classroom(game);
  for (const name of names) room.join(name);
  return room;
}

/** A live game at its first word. */
export function started(names, game = {}) {
  const room = joined(names, game);
  room.teach('next');
  return room;
}

export const homework = (names, game = {}) => joined(names, { mode: 'homework', ...game });
