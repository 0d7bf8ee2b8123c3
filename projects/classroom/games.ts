// Where the classroom meets the engine. Each pupil's round is played by a `Game`, as in solo play.
import {
  Game,
  VariantError,
  type Match,
  type Move,
  type Random,
  type Round,
  type Variant,
  type View,
} from 'guess-the-word/engine';
import type { ClassLink } from 'guess-the-word/records';
import { problem, type Problem } from './problem';
import type { Board } from './room';

/** All that the rules take from outside. */
export interface Host {
  variant: Variant;
  random: Random;
  /** Milliseconds since 1970. */
  now: number;
}

/** A variant that chooses its own answers cannot play a teacher's list. */
export const playsWithClass = (variant: Variant) => !variant.ignoresDeck;

function matchOf(list: ClassLink, variant: Variant, deck: readonly string[]): Match {
  const { lives, strictAccents, hintOnRequest, language } = list;
  const options = { ...list.options };
  // Each pupil plays alone.
  for (const option of variant.options ?? []) {
    if (option.type === 'text' && option.namesPlayers) options[option.name] = '';
  }
  const settings = { lives: lives ?? undefined, strictAccents, hintOnRequest, language };
  return { options, settings, deck, turn: 0, assisted: false, totals: [], finished: [] };
}

/** Deals one of the words that are not in `deck`. */
export function deal(
  list: ClassLink,
  deck: readonly string[],
  { variant, random, now }: Host,
): { ok: true; board: Board; wordCount: number } | Problem {
  const match = matchOf(list, variant, deck);
  let game: Game;
  try {
    game = new Game({
      variant,
      random,
      now: () => new Date(now),
      words: { entries: list.entries, language: list.language, own: true },
      settings: { ...match.settings, eachWordOnce: true },
      saved: { match, round: null },
    });
  } catch (error) {
    if (error instanceof VariantError) return problem('cannot-deal', { reason: error.text });
    throw error;
  }
  const { refusal, state, deadline, match: run } = game.start();
  if (refusal) return problem('cannot-deal', { reason: refusal.text });
  const [word, round] = [game.saved.match.deck.at(-1)!, game.saved.round!];
  const board = { word, round, state, since: now, deadline, mistakes: 0, finish: null };
  return { ok: true, board, wordCount: run.run!.length };
}

interface Running {
  game: Game;
  host: Host;
}

/** Only saves replaying a round for each move. A game is found by its last turn. */
const running = new WeakMap<object, Running>();
const tipOf = (round: Round) => round.turns.at(-1) ?? round;

const isSame = (one: Round, other: Round) =>
  tipOf(one) === tipOf(other) &&
  one.revealed === other.revealed &&
  one.hintAsked === other.hintAsked &&
  one.timedOut === other.timedOut;

function start(list: ClassLink, round: Round, host: Host): Running {
  const { variant } = host;
  const random: Random = {
    below: (count) => found.host.random.below(count),
    pick: (items) => found.host.random.pick(items),
  };
  const found = { host } as Running;
  found.game = new Game({
    variant,
    random,
    now: () => new Date(found.host.now),
    // A dealt round has its own word and keys.
    words: { entries: [], language: list.language, own: true },
    saved: { match: matchOf(list, variant, []), round },
  });
  return found;
}

const views = new WeakMap<Round, View>();

/** The engine's view, which may hold more than a pupil in a class may see. */
export function viewOf(list: ClassLink, round: Round, host: Host): View {
  if (!views.has(round)) views.set(round, start(list, round, host).game.view);
  return views.get(round)!;
}

export function play(list: ClassLink, round: Round, move: Move, host: Host) {
  const known = running.get(tipOf(round));
  const found = known && isSame(known.game.saved.round!, round) ? known : start(list, round, host);
  found.host = host;
  const view = found.game.play(move);
  const after = found.game.saved.round!;
  if (after.turns.length > 0) running.set(tipOf(after), found);
  running.delete(after.turns.length > round.turns.length ? tipOf(round) : round);
  return { view, round: after };
}
