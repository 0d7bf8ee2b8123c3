import type { RoundView, Slot } from '../round-view';
import type { Direction } from './direction';
import { characters, slotsOf } from './letters';

export interface Tile extends Slot {
  /** Its place in the view's slots. A finished syllable has the place of its first letter. */
  slot: number;
}

/** Tiles that run one way, in the order in which they are read. */
export interface Run {
  direction: Direction;
  tiles: Tile[];
}

type Shown = Pick<RoundView, 'slots' | 'direction' | 'answer'>;

/**
 * A round's slots as words, each made of runs. Lay the words and their runs out in the round's
 * direction, and the tiles of each run in its own: `عام 2024` then reads as it is written.
 */
export function wordsOf(round: Shown): Run[][] {
  const { direction } = round;
  const laid = runsOf(tilesOf(round), direction).flatMap((run) => turned(run, direction));
  const words: Tile[][] = [[]];
  for (const tile of laid) {
    if (tile.text.trim() === '') words.push([]);
    else words.at(-1)!.push(tile);
  }
  return words
    .filter((word) => word.length > 0)
    .map((word) =>
      runsOf(word, direction).map((run) => ({ ...run, tiles: turned(run, direction) })),
    );
}

/** A finished word shows as it is written, with its syllables and conjuncts closed again. */
function tilesOf({ slots, answer }: Shown): Tile[] {
  const tiles = slots.map((slot, at) => ({ ...slot, slot: at }));
  if (answer === null || slots.some(({ status }) => status === 'hidden')) return tiles;
  const written = characters(answer);
  if (written.length >= slots.length || written.flatMap(slotsOf).length !== slots.length) {
    return tiles;
  }
  return written.map((text) => {
    const parts = tiles.splice(0, slotsOf(text).length);
    const { status } = parts.find((part) => part.status === 'revealed') ?? parts[0]!;
    return { ...parts[0]!, text, status };
  });
}

function runsOf(tiles: Tile[], usual: Direction): Run[] {
  const runs: Run[] = [];
  for (const tile of tiles) {
    const { direction = usual } = tile;
    if (runs.at(-1)?.direction !== direction) runs.push({ direction, tiles: [] });
    runs.at(-1)!.tiles.push(tile);
  }
  return runs;
}

const turned = ({ direction, tiles }: Run, usual: Direction) =>
  direction === usual ? tiles : tiles.toReversed();
