// Who is in front: the top five between words, and the podium at the end.
import type { PupilView } from '../views';
import { isLive, playerOf, seatedIn, type Room } from './state';

const TOP = 5;
const PODIUM = 3;

type Leaders = Pick<PupilView, 'leaders' | 'leadingTeams'>;

export const NO_LEADERS: Leaders = { leaders: [], leadingTeams: [] };

function ranked<Rival extends { points: number }>(rivals: readonly Rival[]) {
  const sorted = [...rivals].sort((one, other) => other.points - one.points);
  return sorted.map((rival) => ({
    ...rival,
    place: 1 + sorted.findIndex(({ points }) => points === rival.points),
  }));
}

/** No one is shown as last: the lowest are left out, unless all are level. */
function best<Rival extends { points: number }>(rivals: readonly Rival[], most: number) {
  const sorted = ranked(rivals);
  const [highest, lowest] = [sorted[0]?.points, sorted.at(-1)?.points];
  return sorted
    .filter(({ points }) => points > 0 && (points !== lowest || points === highest))
    .filter(({ place }, at) => at < most || (most === PODIUM && place <= PODIUM));
}

/** Every pupil of a room is sent the same. */
const known = new WeakMap<Room, Leaders>();

export function leadersOf(room: Room): Leaders {
  const { phase } = room.pace;
  if (!isLive(room) || (phase !== 'answer' && phase !== 'ended')) return NO_LEADERS;
  if (!known.has(room)) known.set(room, rank(room, phase === 'ended' ? PODIUM : TOP));
  return known.get(room)!;
}

function rank(room: Room, most: number): Leaders {
  const pupils = seatedIn(room).map((seat) => {
    const { points = 0, board } = seat.play ?? {};
    return { ...playerOf(room, seat), points, before: points - (board?.finish?.points ?? 0) };
  });
  const placeBefore = (points: number) => 1 + pupils.filter(({ before }) => before > points).length;
  const shown = room.work.friends ? ranked(pupils) : best(pupils, most);
  const leaders = shown.map(({ before, ...one }) => ({
    ...one,
    climbed: placeBefore(before) - one.place,
  }));
  const teams = Array.from({ length: room.work.teams }, (_, team) => team).flatMap((team) => {
    const members = pupils.filter((pupil) => pupil.team === team);
    const sum = members.reduce((all, { points }) => all + points, 0);
    return members.length > 0 ? [{ team, points: Math.round(sum / members.length) }] : [];
  });
  return { leaders, leadingTeams: best(teams, most) };
}
