import { slotsOf, hasLetter, type RoundView, type Text } from 'guess-the-word/engine';

/** What the player sees, as plain data. */
export interface Position {
  /** One character a slot, and null where it is hidden. */
  slots: readonly (string | null)[];
  /** Letters known not to be in the answer. */
  missed: readonly string[];
  wrongAnswers: readonly string[];
  /** Lives left. */
  lives: number;
  /** Letters that `suggest` must not give, as the engine's `barredLetters` lists them. */
  barred?: Readonly<Record<string, Text>>;
}

/** The position after the first `turnCount` turns of a round: by default, all of them. */
export function positionOfRound(round: RoundView, turnCount = round.turns.length): Position {
  const turns = round.turns.slice(0, turnCount);
  const filled = new Set(turns.flatMap((turn) => turn.filled));
  const tried = new Set(turns.flatMap((turn) => turn.keys));
  return {
    slots: round.slots.map(({ text, status }, slot) =>
      status === 'fixed' || filled.has(slot) ? text : null,
    ),
    missed: round.keys
      .filter(({ letter, status }) => status === 'miss' && tried.has(letter))
      .map(({ letter }) => letter),
    wrongAnswers: turns.flatMap(({ guess, livesLost }) =>
      guess.kind === 'answer' && livesLost > 0 ? [guess.text] : [],
    ),
    lives: turns.reduce((lives, turn) => lives - turn.livesLost, round.lives),
  };
}

const HIDDEN_MARKS = ['_', '*', '-', '.', '?'];

/**
 * Reads a typed mask. The first of `_ * - . ?` that it holds marks the hidden letters, and the
 * others stand for themselves, so `__-__` fits `wi-fi`. A mask may be spaced out, as in `_ a _`.
 */
export function positionOfMask(mask: string, missed = '', lives = 6): Position {
  const typed = slotsOf(mask.trim());
  const isSpacedOut = typed.every((character, at) => at % 2 === 0 || character === ' ');
  const slots = isSpacedOut ? typed.filter((_, at) => at % 2 === 0) : typed;
  const hidden = HIDDEN_MARKS.find((mark) => slots.includes(mark));
  return {
    slots: slots.map((character) => (character === hidden ? null : character)),
    missed: slotsOf(missed).filter(hasLetter),
    wrongAnswers: [],
    lives,
  };
}
