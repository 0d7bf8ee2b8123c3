import { Game, seededRandom, type Random, type SavedGame } from 'guess-the-word/engine';
import { dateOf, type Trial } from './trial';

/** As fast as a person could play. */
const MS_A_MOVE = 1000;

/**
 * A game that goes on from a saved state. Its luck and its time follow from the number of moves
 * made, so a round meets the same ones wherever it is resumed. `at` stops the clock instead.
 */
export function resume(trial: Trial, saved: SavedGame, at?: number): Game {
  const { variant, words, number, luck = 0, face } = trial;
  const turns = () => game.saved.round!.turns;
  const streams = new Map<number, Random>();
  function stream(): Random {
    const seed = (luck * 1000 + number) * 1000 + turns().length;
    if (!streams.has(seed)) streams.set(seed, seededRandom(seed));
    return streams.get(seed)!;
  }
  const isFaceDue = () => !turns().some(({ outcome }) => outcome.chance === face?.value);

  const game: Game = new Game({
    variant,
    saved,
    // A saved round has its own keyboard, and to build one from a long list is slow.
    words: { ...words, entries: words.entries.slice(0, 1) },
    random: {
      below: (count) => stream().below(count),
      pick: (items) => items.find((item) => item === face && isFaceDue()) ?? stream().pick(items),
    },
    now: () => new Date(at ?? dateOf(number).getTime() + (turns().length + 1) * MS_A_MOVE),
  });
  return game;
}

/** The same round with time limits turned off, as a player may have it. */
export function untimed(trial: Trial): Trial {
  const { match, round } = trial.saved;
  const settings = { ...match.settings, timeScale: 0 };
  return { ...trial, saved: { round, match: { ...match, settings } } };
}
