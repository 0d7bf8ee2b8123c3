// Brings a room up to date with its assignment, which the teacher may change while it is played.
import type { Round } from 'guess-the-word/engine';
import type { ClassSettings } from 'guess-the-word/records';
import { end, goOn, openWord } from './pace';
import { dealWord } from './rounds';
import {
  isLive,
  playTime,
  withPace,
  withPhase,
  withPlay,
  withSeats,
  type Board,
  type PlayContext,
  type Room,
} from './state';

export function followWork(before: Room, context: PlayContext): Room {
  const room = followClosingTime(before, context.now);
  const { phase, dealtFrom } = room.pace;
  const isCurrent = dealtFrom && (phase === 'ended' || dealtFrom.edition === room.work.edition);
  return isCurrent ? room : followWords(room, context);
}

function followClosingTime(room: Room, now: number): Room {
  const { closesAt } = room.work;
  const { phase, endedAt } = room.pace;
  const isClosed = closesAt !== null && closesAt <= now;
  if (!isLive(room)) {
    const due = isClosed ? 'ended' : 'word';
    return phase === due ? room : withPhase(room, due);
  }
  if (phase !== 'ended') return isClosed ? end(room, closesAt, now) : room;
  if (isClosed || closesAt === endedAt) return room;
  return withBoards(withPhase(room, 'lobby', { word: null, endedAt: null }), () => null);
}

/** With other settings of these, a round that was begun is another game. */
function rulesOf(settings: ClassSettings): string {
  const { variant, options = {}, language, direction = 'forward', strictAccents } = settings;
  const { capitalsCount = false, commaSeparates = false } = settings;
  const marking = [strictAccents, capitalsCount, commaSeparates];
  return JSON.stringify([variant, Object.entries(options).sort(), language, direction, marking]);
}

function followWords(before: Room, context: PlayContext): Room {
  const { source, random, now } = context;
  const { work, pace, seats } = before;
  const dealt = new Set(pace.deck);
  // Words that are added afterwards do not count for whoever has finished their homework.
  const hasFinished = !isLive(before) && seats[0]!.go.isFinished;
  const undealt = [...source.playable].filter((word) => !dealt.has(word)).length;
  const toCome = hasFinished
    ? 0
    : Math.min(undealt, (work.friends?.words ?? Infinity) - dealt.size);
  const dealtFrom = { edition: work.edition, settings: work.settings };
  const room = withPace(before, { toCome, dealtFrom });

  const board = isLive(room) ? pace.word?.board : seats[0]!.play?.board;
  if (!board) return room;
  const isSameGame = rulesOf(pace.dealtFrom?.settings ?? work.settings) === rulesOf(work.settings);
  const isOpen = pace.phase === 'word' && !board.finish;
  if (!isOpen && isSameGame) return room;
  const cleared = withBoards(room, () => null);
  if (!isOpen) return isLive(room) ? withPhase(cleared, 'lobby') : goOn(cleared, context);
  if (hasFinished || !source.playable.has(board.word)) {
    return goOn(overtakeMoves(withPace(cleared, { deck: pace.deck.slice(0, -1) })), context);
  }

  const moment = { random, now: playTime(room, now) };
  if (!isSameGame) return openWord(overtakeMoves(room), dealWord(source, board.word, moment));
  const isReversed = board.round.listedAs !== undefined;
  const settings = { ...source.settings, direction: isReversed ? 'reverse' : 'forward' } as const;
  const fresh = dealWord({ ...source, settings }, board.word, moment);
  if (fresh.round.word === board.round.word) {
    return withBoards(room, (own) => ({ ...own, round: withClues(own.round, fresh.round) }));
  }
  // Where the hint is what is asked for, to correct it is to correct the answer.
  return isReversed ? openWord(overtakeMoves(room), fresh) : room;
}

/** A move that is on its way was meant for the old board. */
function overtakeMoves(room: Room): Room {
  return withSeats(room, (seat) =>
    seat.play ? withPlay(seat, { moves: seat.play.moves + 1, lastMove: null }) : seat,
  );
}

/** A whole copy, since `rounds.ts` would know the round by its turns, and go on with the old clues. */
function withClues(
  round: Round,
  { hint, picture, photo, sound, example, written, alsoRight }: Round,
): Round {
  return structuredClone({ ...round, hint, picture, photo, sound, example, written, alsoRight });
}

function withBoards(room: Room, change: (board: Board) => Board | null): Room {
  const { word } = room.pace;
  const board = word && change(word.board);
  return withSeats(withPace(room, { word: board && { ...word, board } }), (seat) =>
    seat.play?.board ? withPlay(seat, { board: change(seat.play.board) }) : seat,
  );
}
