import type { Key } from 'guess-the-word/engine';
import type { KeyOrder } from 'guess-the-word/records';

const LAYOUTS = {
  qwerty: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  azerty: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  qwertz: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
};

/**
 * The keys in a typewriter's rows, with the alphabet's other letters below them. Null where the
 * keys stay in alphabetical order: by choice, or because the alphabet is not Latin.
 */
export function typewriterRows(keys: readonly Key[], order: KeyOrder): Key[][] | null {
  if (order === 'abc') return null;
  const rows = LAYOUTS[order].map((row) =>
    [...row].flatMap((letter) => keys.filter((key) => key.letter === letter)),
  );
  if (rows.some((row) => row.length === 0)) return null;
  const others = keys.filter((key) => !rows.some((row) => row.includes(key)));
  return others.length > 0 ? [...rows, others] : rows;
}

/** How many keys share a row: the fewest rows that leave a key wide enough, evenly filled. */
export function keysAcross(count: number, areLarge = false): { upright: number; sideways: number } {
  const evenly = (most: number) => Math.max(7, Math.ceil(count / Math.ceil(count / most)));
  return {
    upright: evenly(count > 40 ? 11 : areLarge ? 8 : 10),
    sideways: evenly(count > 45 ? 18 : 15),
  };
}
