import type { View } from 'guess-the-word/engine';
import { boardView } from './board-view';
import { viewOf, type Host } from './games';
import { clockEndOf, placeOf, playTime, seatedIn, type Room, type Seat } from './room';
import { seatOf } from './seating';
import { hardestWords, standingsOf } from './standings';
import type { Poster, ProjectorView, PupilView, SeatView, TeacherView, WordMark } from './views';

export function posterOf(room: Room): Poster {
  const { code, mode, phase, isLocked, closesAt, wordCount, teams, list } = room;
  const { variant, options, lives, strictAccents, hintOnRequest, picture, language } = list;
  const settings = { variant, options, lives, strictAccents, hintOnRequest, picture, language };
  return { code, mode, title: list.name, settings, phase, isLocked, closesAt, wordCount, teams };
}

function commonView(room: Room, now: number) {
  const end = clockEndOf(room);
  const left = Math.max(0, (end ?? 0) - playTime(room, now));
  return Object.assign(posterOf(room), standingsOf(room), {
    revision: room.revision,
    now,
    word: room.deck.length,
    isPaused: room.pausedAt !== null,
    clock: end === null ? null : { seconds: room.word!.seconds!, left },
    answer: room.phase === 'answer' ? room.word!.board.word : null,
  });
}

const NO_SEAT = { team: null, moves: 0, board: null, points: 0, place: null, marks: [] };
const NO_RESULTS = { answer: null, leaders: [], leadingTeams: [] };

/** Null where the token neither holds a seat nor has asked for one. */
export function pupilView(
  room: Room,
  tokenHash: string,
  host: Host,
  played?: View,
): PupilView | null {
  const seat = seatOf(room, tokenHash);
  if (!seat) return null;
  const { id, name, team, moves, points, isDone } = seat;
  const common = commonView(room, host.now);
  const outside = { ...NO_SEAT, ...NO_RESULTS, id, name, isDone: false };
  if (seat.tokenHash !== tokenHash) {
    return { ...common, ...outside, status: 'waiting', check: seat.claim!.check };
  }
  if (seat.isRemoved) return { ...common, ...outside, moves, status: 'removed', check: null };
  return Object.assign(common, {
    status: 'seated' as const,
    check: null,
    id,
    name,
    team,
    moves,
    word: placeOf(room, seat),
    board: boardView(room, seat, host, played),
    points,
    place: common.leaders.find((leader) => leader.id === id)?.place ?? null,
    marks: marksOf(seat),
    isDone,
  });
}

export function projectorView(room: Room, host: Host): ProjectorView {
  const seated = seatedIn(room);
  const count = (state: SeatView['state']) =>
    seated.filter((seat) => stateOf(seat) === state).length;
  return {
    step: room.step,
    ...commonView(room, host.now),
    seconds: room.seconds,
    claims: room.seats.filter(({ claim }) => claim).length,
    pupils: seated.map(({ id, name, team }) => ({ id, name, team })),
    clue: clueOf(room, host),
    progress: { playing: count('playing'), solved: count('solved'), missed: count('missed') },
    hardest: room.phase === 'ended' ? hardestWords(room) : [],
  };
}

export function teacherView(room: Room, host: Host, expiresAt: number): TeacherView {
  return {
    expiresAt,
    ...projectorView(room, host),
    ...(room.mode === 'homework' && { hardest: hardestWords(room) }),
    seats: room.seats.map((seat) => ({
      id: seat.id,
      name: seat.name,
      team: seat.team,
      isRemoved: seat.isRemoved,
      claim: seat.claim?.check ?? null,
      state: stateOf(seat),
      mistakes: seat.board?.mistakes ?? 0,
      points: seat.points,
      marks: marksOf(seat),
    })),
  };
}

function clueOf({ word, phase, list }: Room, host: Host): ProjectorView['clue'] {
  if (!word || phase === 'ended') return null;
  const { slots, direction, hint, picture } = viewOf(list, word.board.round, host);
  if (phase === 'answer') return { slots, direction, hint: word.board.round.hint, picture };
  return { slots, direction, hint: list.hintOnRequest ? null : hint, picture };
}

function stateOf({ board }: Seat): SeatView['state'] {
  if (!board) return 'idle';
  if (board.state === 'playing') return 'playing';
  return board.state === 'won' ? 'solved' : 'missed';
}

function marksOf({ marks }: Seat): WordMark[] {
  return marks.map(({ word, mark, points, wrote, finishedAt }) => ({
    word,
    mark,
    points,
    wrote,
    finishedAt,
  }));
}
