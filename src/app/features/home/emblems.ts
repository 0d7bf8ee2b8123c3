import type { Variant } from 'guess-the-word/engine';
import {
  classic,
  daily,
  evil,
  letterGrid,
  movies,
  spelling,
  wheel,
  wordList,
} from 'guess-the-word/variants';

/** A small picture in a box of 48 by 48: a shape to fill, and lines over it. */
export interface Emblem {
  shape: string;
  lines: string;
}

const EMBLEMS = new Map<Variant, Emblem>([
  [
    classic,
    {
      shape: 'M32 13a6 6 0 1 0 .01 0',
      lines: 'M5 44h24M12 44V5h20v8M12 14l9-9M32 25v9m0-6l-6 4m6-4l6 4m-6 2l-4 7m4-7l4 7',
    },
  ],
  [
    wordList,
    {
      shape: 'M24 12Q15 6 4 9v29q11-3 20 3 9-6 20-3V9q-11-3-20 3z',
      lines: 'M24 12v29M10 18q4-1 8 1m-8 7q4-1 8 1m12-8q4-2 8-1m-8 9q4-2 8-1',
    },
  ],
  [
    movies,
    {
      shape: 'M6 21h37v21H6zM6 21L4 13l36-8 2 8z',
      lines: 'M13 11l6 7m4-9l6 7m4-9l6 6M21 27v9l8-4.5z',
    },
  ],
  [
    evil,
    {
      shape: 'M9 19L7 4l10 8q7-3 14 0l10-8-2 15a17 17 0 1 1-30 0z',
      lines: 'M15 22l6 3m12-3l-6 3M16 32q8 8 16 0',
    },
  ],
  [daily, { shape: 'M6 9h36v34H6z', lines: 'M6 18h36M15 4v9M33 4v9M16 30l6 6 11-12' }],
  [
    wheel,
    {
      shape: 'M24 6a19 19 0 1 0 .01 0',
      lines: 'M24 6v38M5 25h38M10.5 11.5l27 27m0-27l-27 27M20 2h8l-4 7z',
    },
  ],
  [
    letterGrid,
    {
      shape: 'M5 5h12.7v12.7H5zM17.7 17.7h12.6v12.6H17.7zM5 30.3h38V43H5z',
      lines: 'M5 5h38v38H5zM5 17.7h38M5 30.3h38M17.7 5v38M30.3 5v38',
    },
  ],
  [spelling, { shape: 'M7 35L33 7l9 8-26 27-11 2z', lines: 'M28 12l9 9M7 35l9 7M26 44h17' }],
]);

const PUZZLE_PIECE: Emblem = {
  shape: 'M7 14h10a6 6 0 1 1 8 0h10v10a6 6 0 1 1 0 8v10H7V32a5 5 0 1 0 0-8z',
  lines: '',
};

/** A plug-in gets a piece of a puzzle. */
export const emblemOf = (variant: Variant): Emblem => EMBLEMS.get(variant) ?? PUZZLE_PIECE;
