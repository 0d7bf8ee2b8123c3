import {
  seededRandom,
  type Move,
  type Random,
  type SavedGame,
  type View,
} from 'guess-the-word/engine';
import { resume } from './resume';
import { throwIfFailed, type Trial } from './trial';

/** A position, and the move that led to it. */
export interface Step {
  move: Move | null;
  view: View;
  saved: SavedGame;
}

/** Moves in order of preference. The first that the variant accepts is played. */
export type Strategy = (step: Step) => Move[];

/** No keyboard has this many keys, so only an action that repeats gets this far. */
export const MOST_MOVES = 200;

/** Plays until the round is over or no move is accepted. Refused moves are steps too. */
export function playOut(trial: Trial, strategy: Strategy): Step[] {
  const game = resume(trial, trial.saved);
  const steps: Step[] = [{ move: null, view: throwIfFailed(game.view), saved: game.saved }];
  const isAccepted = (move: Move) => {
    const view = throwIfFailed(game.play(move));
    steps.push({ move, view, saved: game.saved });
    return view.refusal === null;
  };

  while (game.view.state === 'playing' && game.view.turns.length < MOST_MOVES) {
    if (!strategy(steps.at(-1)!).some(isAccepted)) break;
  }
  if (game.view.state === 'lost') isAccepted({ kind: 'reveal' });
  return steps;
}

/** Plays any move at all, the same ones whenever it is given the same trial. */
export function playAtRandom(trial: Trial): Step[] {
  const random = seededRandom(trial.number);
  return playOut(trial, (step) => shuffled(openMoves(trial, step), random));
}

/** The unused letters, a wrong whole answer and the actions, the least used of those first. */
export function openMoves(trial: Trial, step: Step): Move[] {
  const { keys, turns, actions, wholeOnly } = step.view;
  const unused = wholeOnly ? [] : keys.filter(({ status }) => status === 'unused');
  const usesOf = (id: string) =>
    turns.filter(({ guess }) => guess.kind === 'action' && guess.action === id).length;
  return [
    ...unused.map(({ letter }) => tryLetter(letter)),
    ...(trial.variant.wholeAnswers || wholeOnly ? wrongAnswers(trial, step) : []),
    ...actions
      .filter(({ available }) => available)
      .sort((one, other) => usesOf(one.id) - usesOf(other.id))
      .map(({ id }): Move => ({ kind: 'action', action: id })),
  ];
}

/** Where a game takes only whole answers, it may want the answer's length, a word, or a near miss. */
function wrongAnswers({ words, variant }: Trial, step: Step): Move[] {
  const { turns, keys } = step.view;
  const texts = [`wrong ${turns.length}`];
  if (variant.wholeAnswers === 'only') {
    const answer = answerAt(step);
    const tried = turns.map(({ guess }) => guess.kind === 'answer' && guess.text);
    const isNew = (text: string) => text !== answer && !tried.includes(text);
    const listed = words.entries.map(({ word }) => word).filter(isNew);
    const asLong = listed.filter(({ length }) => length === answer.length);
    const nearMisses = keys.map(({ letter }) => answer.replace(/\p{L}/u, letter)).filter(isNew);
    const shifted = answer.slice(turns.length + 1) + answer.slice(0, turns.length + 1);
    texts.push(
      ...asLong.slice(0, 3),
      ...listed.slice(0, 1),
      ...nearMisses.slice(0, 2),
      ...[shifted].filter(isNew),
    );
  }
  return texts.map((text) => ({ kind: 'answer', text }));
}

/** The same moves with the letters from the other end, where they are more often wrong. */
export function openMovesBackwards(trial: Trial, step: Step): Move[] {
  const moves = openMoves(trial, step);
  const isLetter = ({ kind }: Move) => kind === 'letter';
  return [...moves.filter(isLetter).reverse(), ...moves.filter((move) => !isLetter(move))];
}

export function tryLetter(letter: string): Move {
  return { kind: 'letter', letter };
}

/** The answer as it stands, which a variant with `respond` may have changed. */
export function answerAt({ saved: { round } }: Step): string {
  return round!.turns.at(-1)?.outcome.response?.answer ?? round!.word;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}

/** Where a play stands, for a message: `at “c_t” after c, x, t`. */
export function describeStep({ view }: Step): string {
  const moves = view.turns.map(({ guess }) => {
    if (guess.kind === 'letter') return guess.letter;
    return guess.kind === 'answer' ? `“${guess.text}”` : `:${guess.action}`;
  });
  if (moves.length > 30) moves.splice(30, Infinity, '…');
  return moves.length > 0 ? `at “${view.mask}” after ${moves.join(', ')}` : 'at the start';
}
