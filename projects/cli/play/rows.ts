import type { Mark, View } from 'guess-the-word/engine';
import { fill } from '../terminal/layout';
import { styled, type Line, type Style } from '../terminal/line';

/** Each mark has a sign too, for a terminal with no colour and an eye that cannot tell it. */
const LOOKS: Record<Mark, [sign: string, style: Style]> = {
  right: ['✓', ['bold', 'green']],
  elsewhere: ['↔', ['bold', 'yellow']],
  absent: ['✕', 'dim'],
  wrong: ['✕', 'red'],
  fixed: [' ', 'reset'],
};

const drawTile = (text: string, mark: Mark) => styled(LOOKS[mark][1], text + LOOKS[mark][0]);

export function drawRows({ rows, isGrid, slots, livesLeft, state }: View, width: number): Line[] {
  const cased = (text: string) => (isGrid && text !== 'ß' ? text.toUpperCase() : text);
  const drawn = rows.map((row) => row.map(({ text, mark }) => drawTile(cased(text), mark)));
  const empty = slots.flatMap(({ status }) => (status === 'fixed' ? [] : '_ '));
  const toCome = isGrid && state === 'playing' ? Array<string[]>(livesLeft).fill(empty) : [];
  return [...drawn, ...toCome].flatMap((tiles) => fill(tiles, width));
}

export function drawKeyMarks({ keys, keyMarks }: View, width: number): Line[] {
  if (Object.keys(keyMarks).length === 0) return [];
  return fill(
    keys.map(({ letter, label }) => drawTile(label, keyMarks[letter] ?? 'fixed')),
    width,
  );
}
