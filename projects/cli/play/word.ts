import { wordsOf, type Slot, type Tile } from 'guess-the-word/engine';
import { fill } from '../terminal/layout';
import {
  isolated,
  LEFT_TO_RIGHT,
  RIGHT_TO_LEFT,
  styled,
  type Line,
  type Span,
  type Style,
} from '../terminal/line';

const SLOT_STYLES: Record<Slot['status'], Style> = {
  hidden: 'bold',
  found: ['bold', 'green'],
  revealed: ['bold', 'yellow'],
  fixed: 'dim',
};
const MARKS = { ltr: LEFT_TO_RIGHT, rtl: RIGHT_TO_LEFT };
// From Hebrew on, letters join or stack, and a finished word is hard to read with spaces in it.
const READS_WHOLE = /[\u0590-\u1cff\u2e80-\uffff]/;

/** The answer as far as it is known, in reading order. The terminal turns what runs right to left. */
export function drawWord(
  round: Parameters<typeof wordsOf>[0],
  hiddenAs: string,
  width: number,
): Line[] {
  const words = wordsOf(round)
    .map((runs) =>
      runs.flatMap(({ tiles, direction }) => tiles.map((tile) => ({ ...tile, direction }))),
    )
    .map((tiles) => tiles.sort((one, other) => one.slot - other.slot))
    .sort(([one], [other]) => one!.slot - other!.slot);
  const tiles = words.flat();
  const isWhole =
    tiles.every(({ status }) => status !== 'hidden') &&
    tiles.some(({ text }) => READS_WHOLE.test(text));
  // Underscores run together, so they alone need spaces to be counted.
  const spacing = hiddenAs === '_' && !isWhole ? ' ' : '';
  const isMixed = tiles.some((tile) => isLetter(tile) && tile.direction !== round.direction);
  const isTurned = isMixed || round.direction === 'rtl';

  const drawn = words.map((word) => drawTiles(word, spacing, isTurned, isMixed));
  const lines = fill(drawn, width, `${spacing} ${spacing}`);
  if (round.direction === 'ltr') return lines;
  // Marks take the direction of the letters around them, and at first there are none.
  return lines.map((line) => (isMixed ? isolated(line) : [RIGHT_TO_LEFT, ...line, RIGHT_TO_LEFT]));
}

function drawTiles(tiles: Tile[], spacing: string, isTurned: boolean, isMixed: boolean): Span[] {
  return tiles.flatMap((tile, at) => {
    // Spaced out, the digits of a number would each take the direction of the text around them.
    const isInNumber = isTurned && isDigit(tile) && isDigit(tiles[at - 1]);
    const mark = isMixed && tile.status === 'hidden' ? MARKS[tile.direction!] : '';
    const gap = at === 0 || isInNumber ? '' : spacing;
    return [gap, styled(SLOT_STYLES[tile.status], mark + tile.text + mark)];
  });
}

const isLetter = ({ status }: Tile) => status !== 'fixed';
const isDigit = (tile?: Tile) => tile !== undefined && /\p{Nd}/u.test(tile.text);
