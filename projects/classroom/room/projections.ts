// A room as pupil, projector and teacher see it.
import type { View } from 'guess-the-word/engine';
import { scoreOf } from '../classes/marks';
import type { GameInfo, HardWord, Phase, ProjectorView, PupilView, SeatInfo } from '../views';
import { boardView } from './board-view';
import { leadersOf, NO_LEADERS } from './leaders';
import { progressOfRound, viewOfRound } from './rounds';
import {
  clockEndOf,
  NEW_PLAY,
  playerOf,
  playTime,
  seatedIn,
  seatOf,
  type Board,
  type PlayContext,
  type Room,
  type Seat,
  type Work,
} from './state';

export function gameInfoOf(work: Work, phase: Phase, wordCount: number): GameInfo {
  const { code, mode, activity, title, settings, needsCard, isLocked, closesAt, teams } = work;
  return {
    code,
    mode,
    activity,
    title,
    settings,
    phase,
    needsCard,
    isLocked,
    closesAt,
    wordCount: Math.min(wordCount, work.friends?.words ?? Infinity),
    teams,
    ...(work.friends && { friends: work.friends }),
  };
}

function commonView(room: Room, now: number, seat?: Seat) {
  const { phase, deck, toCome, word, pausedAt } = room.pace;
  const end = clockEndOf(room, seat);
  const left = Math.max(0, (end ?? 0) - playTime(room, now));
  return Object.assign(gameInfoOf(room.work, phase, deck.length + toCome), leadersOf(room), {
    revision: room.revision,
    now,
    word: deck.length,
    isPaused: pausedAt !== null,
    goesOnIn: phase === 'answer' && room.pace.dueAt ? room.pace.dueAt - playTime(room, now) : null,
    clock: end === null ? null : { seconds: (end - word!.board.since) / 1000, left },
    answer: phase === 'answer' ? answerOf(word!.board) : null,
  });
}

/** As the list writes it. A round in reverse asks for the translation. */
function answerOf({ word, round }: Board): string {
  return round.listedAs === undefined ? word : (round.written ?? round.word);
}

const isGuest = ({ go }: Seat) => go.pupilId === null;

const OUTSIDE = {
  ...NO_LEADERS,
  answer: null,
  team: null,
  board: null,
  wordToSpeak: null,
  sound: null,
  points: 0,
  gained: 0,
  place: null,
  score: { state: 'missing', right: 0, rightFirstTime: 0, of: 0 },
  isDone: false,
} as const;

/** Null where the token neither holds a seat nor has asked for one. */
export function pupilView(
  room: Room,
  tokenHash: string,
  context: PlayContext,
  played?: View,
): PupilView | null {
  const seat = seatOf(room, tokenHash);
  if (!seat) return null;
  const { go, name, team } = seat;
  const { moves, points, isDone, latest, board: own } = seat.play ?? NEW_PLAY;
  const common = Object.assign(commonView(room, context.now, seat), {
    id: go.id,
    name,
    isGuest: isGuest(seat),
    attempt: go.attempt,
    character: room.seats.indexOf(seat),
    players: room.work.friends ? seatedIn(room).map((one) => playerOf(room, one)) : [],
  });
  const claim = seat.claims.find((one) => one.tokenHash === tokenHash);
  if (claim) {
    const asked = { name: go.sender?.name ?? name, check: claim.check };
    return { ...common, ...OUTSIDE, ...asked, moves: 0, status: 'waiting' };
  }
  if (seat.isRemoved) return { ...common, ...OUTSIDE, moves, status: 'removed', check: null };

  const board = boardView(room, seat, context, played);
  const sound =
    (board && (board.answer || context.source.variant.speaksWord) && own!.round.sound) || null;
  const isShown = ({ id }: { id: string }) =>
    !isGuest(seat) || room.seats.some((one) => one.go.id === id && isGuest(one));
  return Object.assign(common, {
    status: 'seated' as const,
    check: null,
    leaders: common.leaders.filter(isShown),
    team,
    moves,
    board,
    wordToSpeak: board?.showsWord && board.state === 'playing' && !sound ? own!.round.word : null,
    sound,
    points,
    gained: common.answer !== null && latest?.word === own?.word ? (own?.finish?.points ?? 0) : 0,
    place: common.leaders.find(({ id }) => id === go.id)?.place ?? null,
    score: scoreOf(go),
    isDone,
  });
}

export function projectorView(
  room: Room,
  context: PlayContext,
  hardest: readonly HardWord[],
): ProjectorView {
  const seated = seatedIn(room);
  const count = (state: ReturnType<typeof stateOf>) =>
    seated.filter((seat) => stateOf(seat) === state).length;
  return {
    step: room.pace.step,
    ...commonView(room, context.now),
    seconds: room.pace.seconds,
    claims: seated.reduce((sum, { claims }) => sum + claims.length, 0),
    pupils: seated.map((seat) => playerOf(room, seat)),
    clue: clueOf(room, context),
    progress: { playing: count('playing'), solved: count('solved'), missed: count('missed') },
    solvers: seated
      .filter((seat) => stateOf(seat) === 'solved')
      .sort((one, other) => one.play!.at - other.play!.at)
      .map(({ go }) => go.id),
    guessing: seated
      .filter((seat) => stateOf(seat) === 'playing')
      .map(({ play }) => progressOfRound(context.source, play!.board!.round, context))
      .sort((one, other) => other.share - one.share),
    hardest,
  };
}

export function seatInfoOf(seat: Seat): SeatInfo {
  const { go, name, team, isRemoved } = seat;
  const claims = seat.claims.map(({ check }) => check);
  return { id: go.id, name, isGuest: isGuest(seat), team, isRemoved, claims, score: scoreOf(go) };
}

function clueOf({ pace: { word, phase } }: Room, context: PlayContext): ProjectorView['clue'] {
  if (!word || phase === 'ended') return null;
  const { source } = context;
  const { round } = word.board;
  const { slots, rows, direction, hint, picture, photo, showsWord } = viewOfRound(
    source,
    round,
    context,
  );
  const sound = ((phase === 'answer' || source.variant.speaksWord) && round.sound) || null;
  const shape = { slots, rows, direction, picture, photo, sound };
  if (phase === 'answer') return { ...shape, hint: round.hint, wordToSpeak: null };
  const wordToSpeak = showsWord ? round.word : null;
  return { ...shape, hint: source.settings.hintOnRequest ? null : hint, wordToSpeak };
}

function stateOf({ play }: Seat) {
  if (!play?.board) return 'idle';
  if (play.board.state === 'playing') return 'playing';
  return play.board.state === 'won' ? 'solved' : 'missed';
}
