import { seatedIn, type Room } from './room';
import type { HardWord, Leader } from './views';

const TOP = 5;
const PODIUM = 3;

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

export function standingsOf(room: Room) {
  const isShown = room.mode === 'live' && (room.phase === 'answer' || room.phase === 'ended');
  if (!isShown) return { leaders: [], leadingTeams: [] };
  const most = room.phase === 'ended' ? PODIUM : TOP;
  const pupils = seatedIn(room).map(({ id, name, team, points }) => ({ id, name, team, points }));
  const teams = Array.from({ length: room.teams }, (_, team) => team).flatMap((team) => {
    const points = pupils.filter((pupil) => pupil.team === team).map((pupil) => pupil.points);
    return points.length > 0 ? [{ team, points: Math.round(meanOf(points)) }] : [];
  });
  return { leaders: best(pupils, most) satisfies Leader[], leadingTeams: best(teams, most) };
}

export function hardestWords(room: Room): HardWord[] {
  const marksByWord = new Map<string, (number | null)[]>();
  for (const { word, mark } of seatedIn(room).flatMap(({ marks }) => marks)) {
    if (!marksByWord.get(word)?.push(mark)) marksByWord.set(word, [mark]);
  }
  return [...marksByWord]
    .map(([word, marks]) => {
      const solved = marks.filter((mark) => mark !== null);
      const played = marks.length;
      return { word, played, missed: played - solved.length, mistakes: meanOf(solved) };
    })
    .filter(({ missed, mistakes }) => missed + mistakes > 0)
    .sort((a, b) => b.missed / b.played - a.missed / a.played || b.mistakes - a.mistakes)
    .slice(0, TOP);
}

const meanOf = (numbers: readonly number[]) =>
  numbers.reduce((sum, number) => sum + number, 0) / Math.max(numbers.length, 1);
