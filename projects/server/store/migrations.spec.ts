import { DAY } from 'guess-the-word/classroom';
import { sql } from 'kysely';
import { inShort, markbookIn } from '../../classroom/classes/spec-helpers/samples';
import classes from '../fixtures/school-2.json';
import school from '../fixtures/school-1.json';
import { DATABASES, fromSample } from '../spec-helpers/databases';
import { Device, newTeacher, startServer } from '../spec-helpers/school';
import { NewerDatabase } from './migrations';
import { readRoom } from './room-tables';
import { Store } from './store';

const withoutPoints = ({ word, mark, wrote }) => ({ word, mark, wrote });

describe.each(DATABASES)('on %s', (_, newDatabase) => {
  const openSchool = async (at = school.at) =>
    startServer(await fromSample(await newDatabase(), 'school-1'), { at });

  test('what a later release wrote is refused', async () => {
    const place = await newDatabase();
    const { store } = await startServer(place);
    await sql`insert into kysely_migration values ('9999-later', '2099-01-01')`.execute(store.sql);
    await expect(Store.open(place)).rejects.toBeInstanceOf(NewerDatabase);
  });

  test('the frozen game of the first schema opens whole', async () => {
    const { store } = await startServer(await fromSample(await newDatabase(), 'database-1'));
    expect((await readRoom(store.sql, 'BCDFGH')).room).toMatchObject({
      work: { isLocked: true },
      pace: { deck: ['kumquat', 'juniper'] },
      seats: [
        { name: 'Ana', go: { right: 1 }, play: { points: 990, moves: 3, board: { mistakes: 1 } } },
        { name: 'Benjamin', go: { played: 1, right: 0 }, claims: [{ check: '1139' }] },
      ],
    });
  });

  test('the frozen school keeps its keys, marks and seats, and plays on in mid-word', async () => {
    const server = await openSchool();
    for (const { code, key, seats, devices, phase } of Object.values(school.games)) {
      const { pupils } = await new Device(server).ask('results', { code, key });
      const kept = seats.filter(({ isRemoved }) => !isRemoved);
      expect(pupils).toMatchObject(
        kept.map(({ name, marks }) => ({ name, marks: marks.map(withoutPoints) })),
      );

      for (const { token, status, name, word, moves, isDone, board } of Object.values(devices)) {
        const device = Object.assign(new Device(server), { token });
        const reply = await device.join(code);
        expect(reply.view?.status ?? reply.code).toBe(status);
        if (status !== 'seated') continue;
        const { points } = seats.find((seat) => seat.name === name);
        expect(reply.view).toMatchObject({ name, phase, word, moves, isDone, board, points });
        if (board?.state !== 'playing' || reply.view.isPaused) continue;
        expect(await device.move({ kind: 'answer', text: 'zzz' })).toMatchObject({
          receipt: 'kept',
          view: { board: { livesLeft: board.livesLeft - 1 } },
        });
      }
    }
    expect(server.faults).toEqual([]);
  });

  test('homework that would have gone after 30 days is kept, and a teacher can take it over', async () => {
    const server = await openSchool(school.at + 300 * DAY);
    const { code, key: gameKey } = school.games.Homework;
    const [teacher, other] = [await newTeacher(server), await newTeacher(server)];
    expect((await teacher.request('adoptGame', { code, gameKey: 'x' })).code).toBe('wrong-key');
    await teacher.request('adoptGame', { code, gameKey });
    expect((await other.request('adoptGame', { code, gameKey })).code).toBe('wrong-key');
    expect((await teacher.request('results', { code })).pupils).toHaveLength(4);
  });

  test('the frozen class of the second schema opens whole', async () => {
    const server = await startServer(await fromSample(await newDatabase(), 'school-2'), {
      at: classes.at,
    });
    const teacher = new Device(server);
    const request = (name, more) => teacher.ask(name, { key: classes.phrase, ...more });
    expect(inShort(await markbookIn({ request }, '7a', classes.at))).toEqual(classes.marks);
    expect((await request('cards', { classId: '7a' })).cards).toEqual(classes.cards);
    const ben = Object.assign(new Device(server), { token: classes.tokenOfBen });
    expect((await ben.join(classes.code)).view).toMatchObject({ word: 2, board: { livesLeft: 5 } });
    await ben.play(true, true);
    expect(ben.view.score).toMatchObject({ state: 'finished', right: 3, of: 3 });
  });
});
