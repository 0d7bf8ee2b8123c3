import { resultOfSeat, type TeacherView } from 'guess-the-word/classroom';
import {
  classResultFormat,
  fingerprintOf,
  hostedGameFormat,
  type ClassLink,
} from 'guess-the-word/records';
import { getAssignment, nameOfResult } from '../../class-records';
import type { Records } from '../../../../core/storage/records';

/** Writes what is new in a game into the markbook, inside one transaction. */
export async function collect(records: Records, list: ClassLink, { code, seats }: TeacherView) {
  const game = await records.get(hostedGameFormat, code);
  if (!game || !(await getAssignment(records, game.assignment))) return;
  const news: Record<string, string> = {};
  for (const seat of seats.filter(({ marks, isRemoved }) => marks.length > 0 && !isRemoved)) {
    const print = fingerprintOf(`${seat.marks.length} ${seat.name}`);
    if (game.collected[seat.id] === print) continue;
    news[seat.id] = print;
    const { result, unplayed } = resultOfSeat(list, seat);
    const marked = {
      ...result,
      id: fingerprintOf(`${code} ${seat.id}`),
      assignment: game.assignment,
      // A child has a new seat in each game, so only their name joins the weeks.
      player: undefined,
      unplayed,
    };
    await records.put(classResultFormat, nameOfResult(marked), marked);
  }
  if (Object.keys(news).length === 0) return;
  await records.put(hostedGameFormat, code, { ...game, collected: { ...game.collected, ...news } });
}
