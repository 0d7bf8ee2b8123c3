// A room of friends has no teacher, so it keeps its own pace and waits long for nobody.
import { goOn } from './pace';
import { playTime, seatedIn, withPace, type PlayContext, type Room } from './state';

const ANSWER_MILLISECONDS = 5000;
/** Once somebody has finished a word: for each further move of the others. */
const MOVE_MILLISECONDS = 30_000;
const MILLISECONDS_FOR_ABSENT = 5000;

export function goOnIfDue(room: Room, context: PlayContext): Room {
  const { phase, dueAt } = room.pace;
  const isDue = phase === 'answer' && dueAt && dueAt <= playTime(room, context.now);
  return isDue ? goOn(room, context) : room;
}

export function withDueTime(room: Room, now: number): Room {
  if (!room.work.friends) return room;
  const dueAt = dueTimeOf(room, playTime(room, now));
  return dueAt === (room.pace.dueAt ?? null) ? room : withPace(room, { dueAt });
}

/** A word that nobody has finished has no clock, so a room that all have left stands still. */
function dueTimeOf(room: Room, now: number): number | null {
  const { phase, dueAt } = room.pace;
  if (phase === 'answer') return dueAt ?? now + ANSWER_MILLISECONDS;
  const plays = seatedIn(room).flatMap(({ play }) => (play?.board ? play : []));
  const finishedAt = Math.min(...plays.filter(({ board }) => board!.finish).map(({ at }) => at));
  if (phase !== 'word' || finishedAt === Infinity) return null;
  const ends = plays.flatMap(({ at, board, wasAway }) => {
    if (board!.finish) return [];
    const isAway = wasAway && board!.round.turns.length === 0;
    return Math.max(at, finishedAt) + (isAway ? MILLISECONDS_FOR_ABSENT : MOVE_MILLISECONDS);
  });
  return Math.max(now, ...ends);
}
