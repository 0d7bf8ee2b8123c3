import { directionOf, labelOf, type Spelling } from 'guess-the-word/engine';
import { positionOfStump, type Stump } from 'guess-the-word/solver';
import { BESIDE_DRAWING, besideGallows, drawLives, drawTried } from '../play/board';
import { table } from '../terminal/layout';
import { styled, type Line } from '../terminal/line';
import type { Terminal } from '../terminal/terminal';

const PLACE_WIDTH = 3;

/** The drawing, and beside it each place of the word over its number. */
export function drawStump(stump: Stump, spelling: Spelling, { out, say }: Terminal): Line[] {
  const width = out.width - BESIDE_DRAWING;
  const { slots, lives } = positionOfStump(stump);
  const places = slots.map((letter, at) => ({
    letter: letter ? styled(['bold', 'green'], labelOf(letter, spelling)) : styled('bold', '_'),
    number: styled('dim', String(at + 1)),
  }));
  const isTurned = directionOf(stump.answers[0]?.letter ?? '') === 'rtl';
  const word: Line[] = [];
  while (places.length > 0) {
    const row = places.splice(0, Math.max(Math.floor(width / PLACE_WIDTH), 1));
    if (isTurned) row.reverse();
    word.push(...table([row.map(({ letter }) => letter), row.map(({ number }) => number)], 1));
  }
  const keys = stump.answers.map(({ letter, places }) => ({
    letter,
    label: labelOf(letter, spelling),
    status: places.length > 0 ? ('hit' as const) : ('miss' as const),
  }));
  const panel = ['', ...word, '', drawLives(lives, say), ...drawTried(keys, width, say)];
  return ['', ...besideGallows(stump.lives - lives, stump.lives, panel), ''];
}
