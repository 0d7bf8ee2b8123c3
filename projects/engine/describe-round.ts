// What is said of a round: by the variant's hooks, or else in the common sentences.
import * as v from 'valibot';
import { boardShape, NO_BOARD, type Board } from './board';
import { endingMessages, turnMessages } from './messages';
import type { RoundView } from './round-view';
import { labelOf } from './spelling';
import { variantTexts, type Message, type Text } from './text';
import { hookSay, textShape } from './text/hook-text';
import type { Variant } from './variant';
import { callHook, VariantError } from './variant-error';

/** What a variant's hooks make of a round. */
interface Description {
  /** One for each player, or one alone. */
  scores: readonly number[];
  described?: Text;
  board: Required<Board>;
  showsWord: boolean;
  status: readonly Text[];
  ending: readonly Text[];
  share: readonly Text[] | null;
  fault: Message | null;
}

export const NO_DESCRIPTION: Description = {
  scores: [0],
  board: NO_BOARD,
  showsWord: false,
  status: [],
  ending: [],
  share: null,
  fault: null,
};

const lines = v.array(textShape);
const oneOrMoreLines = v.lazy((given) => (Array.isArray(given) ? lines : textShape));
const finite = v.pipe(v.number(), v.finite());

/** These hooks only describe a move that was made, so one that fails takes nothing else with it. */
export function describeRound(round: RoundView, variant: Variant): Description {
  let fault: Message | null = null;
  function ask<Result>(hook: string, shape: v.GenericSchema, call: () => Result) {
    try {
      return callHook(variant, hook, v.nullish(shape), call);
    } catch (error) {
      if (!(error instanceof VariantError)) throw error;
      fault ??= error.text;
      return undefined;
    }
  }

  const scores = (round.players.length > 0 ? round.players : [round]).map(({ points }, player) => {
    const more = ask('score', finite, () => variant.scoring?.score?.(round, player)) ?? 0;
    return isForfeit(round, variant, player) ? 0 : points + more;
  });
  const hasMove = round.turns.length > 0 && !round.timedOut && round.state !== 'revealed';
  const sentence = hasMove && ask('describe', textShape, () => variant.describe?.(round, hookSay));
  const described = sentence || undefined;
  const status = ask('status', lines, () => variant.status?.(round, hookSay)) ?? [];
  const drawn = variant.board && ask('board', boardShape, () => variant.board!(round));
  const board = drawn
    ? { rows: drawn.rows, keys: drawn.keys ?? {}, isGrid: drawn.isGrid ?? false }
    : NO_BOARD;
  if (round.state === 'playing') {
    const showsWord = ask('showsWord', v.boolean(), () => variant.showsWord?.(round)) ?? false;
    return { ...NO_DESCRIPTION, scores, described, board, showsWord, status, fault };
  }

  const ending = ask('ending', lines, () => variant.ending?.(round, hookSay));
  const share = ask('share', oneOrMoreLines, () => variant.share?.(round, hookSay));
  return {
    scores,
    described,
    board,
    showsWord: false,
    status,
    ending: ending ?? commonEnding(round, variant),
    share: share === undefined || share === null ? null : linesOf(share),
    fault,
  };
}

/** The fields of a view that the variant's `board` gives. */
export function boardOf(round: RoundView, variant: Variant) {
  const { rows, keys: keyMarks, isGrid } = describeRound(round, variant).board;
  return { rows, keyMarks, isGrid };
}

const linesOf = (text: Text | readonly Text[]): Text[] =>
  [text].flat().flatMap<Text>((line) => (typeof line === 'string' ? line.split('\n') : line));

function isForfeit(round: RoundView, { scoring, players }: Variant, player: number): boolean {
  if (!scoring?.winnerKeeps || round.state === 'playing') return false;
  return round.state !== 'won' || (players === 'rivals' && player !== round.player);
}

/** What the last move did, in a sentence. Empty before the first move. */
export function describeTurn(round: RoundView, variant: Variant): Text {
  if (round.timedOut) return turnMessages.timedOut;
  const turn = round.turns.at(-1);
  if (!turn) return '';
  const { guess, chance } = turn;
  const count = turn.filled.length;
  const name = variant.answerName ?? 'word';

  switch (guess.kind) {
    case 'letter': {
      const letter = labelOf(guess.letter, round.spelling);
      return count > 0 ? turnMessages.hit({ letter, count }) : turnMessages.miss({ letter, name });
    }
    case 'answer':
      return count > 0
        ? turnMessages.rightAnswer({ name })
        : turnMessages.wrongAnswer({ text: guess.text });
    case 'action': {
      const texts = variantTexts(variant).actions[guess.action];
      const action = texts?.label ?? guess.action;
      if (chance !== undefined && count === 0) {
        return turnMessages.drew({ action, face: texts?.faces[chance] ?? String(chance) });
      }
      const known = variant.actions?.find(({ id }) => id === guess.action);
      const doesOther = known && (known.effect || !known.letters);
      if (doesOther && turn.keys.length === 0) return turnMessages.acted({ action });
      return turnMessages.action({ action, count });
    }
  }
}

/** The ending for a variant that has none of its own. */
export function commonEnding(round: RoundView, variant: Variant): Message[] {
  const { state, livesLeft, timedOut, written } = round;
  const defeat = livesLeft > 0 ? endingMessages.gaveUp : endingMessages.lost;
  return [
    state === 'won' ? endingMessages.won : timedOut ? endingMessages.outOfTime : defeat,
    endingMessages.answer({ name: variant.answerName ?? 'word', answer: written! }),
  ];
}
