// Who is in front: the top five between words, and the podium at the end.
import type { PupilView } from '../views';
import { isLive, seatedIn, type Room } from './state';

const TOP = 5;
const PODIUM = 3;

type Leaders = Pick<PupilView, 'leaders' | 'leadingTeams'>;

export const NO_LEADERS: Leaders = { leaders: [], leadingTeams: [] };

/** No one is shown as last: the lowest are left out, unless all are level. */
function best<Rival extends { points: number }>(rivals: readonly Rival[], most: number) {
  const sorted = [...rivals].sort((one, other) => other.points - one.points);
  const [highest, lowest] = [sorted[0]?.points, sorted.at(-1)?.points];
  return sorted
    .filter(({ points }) => points > 0 && (points !== lowest || points === highest))
    .map((rival) => ({
      ...rival,
      place: 1 + sorted.findIndex(({ points }) => points === rival.points),
    }))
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
  const pupils = seatedIn(room).map(({ go, name, team, play }) => ({
    id: go.id,
    name,
    team,
    points: play?.points ?? 0,
  }));
  const teams = Array.from({ length: room.work.teams }, (_, team) => team).flatMap((team) => {
    const members = pupils.filter((pupil) => pupil.team === team);
    const sum = members.reduce((all, { points }) => all + points, 0);
    return members.length > 0 ? [{ team, points: Math.round(sum / members.length) }] : [];
  });
  return { leaders: best(pupils, most), leadingTeams: best(teams, most) };
}
