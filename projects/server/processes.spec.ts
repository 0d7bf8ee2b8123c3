import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Admin, Store } from './index';
import { DATABASES, newPostgres, onPostgres, POSTGRES } from './spec-helpers/databases';
import {
  Device,
  eventually,
  newClass,
  newTeacher,
  startServer,
  toClose,
  withCard,
} from './spec-helpers/school';
import { OtherProcesses, topics } from './other-processes';
import { readRoom } from './store/room-tables';

const PUPILS = 12;
const MOVES = 12;
const SCRIPT = 'projects/server/spec-helpers/process.ts';
const wrong = (n) => ({ kind: 'answer', text: `wrong ${n}` });

async function startProcess(database) {
  const args = ['--import', 'tsx', SCRIPT, database, '0'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  toClose.push(() => child.kill('SIGKILL'));
  return { child, port: Number(await once(child.stdout, 'data')) };
}

test.each(DATABASES)(
  'two processes share a game on %s, and each acknowledged move outlasts kill -9 of one',
  async (_, newDatabase) => {
    const database = await newDatabase();
    const [doomed, survivor] = [await startProcess(database), await startProcess(database)];
    const teacher = new Device(survivor);
    const pass = await teacher.create({ list: { lives: 15 } });
    await teacher.teach(pass, 'next', { step: 0 });
    const acknowledged = [];
    let moved = 0;

    async function play(device) {
      const { id } = device.view;
      for (let n = 1; n <= MOVES; n++) {
        const move = device.numbered(wrong(n));
        const reply = await device.socket
          .timeout(20_000)
          .emitWithAck('move', move)
          .catch(() => {
            device = Object.assign(new Device(survivor), { token: device.token, code: pass.code });
            moved++;
            return device.ask('move', move);
          });
        expect(device.take(reply)).toMatchObject({ receipt: 'kept', view: { moves: n } });
        if (acknowledged.push(`${id} wrong ${n}`) === (PUPILS * MOVES) / 3) {
          doomed.child.kill('SIGKILL');
        }
      }
    }
    const devices = Array.from({ length: PUPILS }, (_, n) => new Device([doomed, survivor][n % 2]));
    await Promise.all(devices.map((device, n) => device.join(pass.code, `Pupil ${n}`)));
    await Promise.all(devices.map(play));

    const store = await Store.open(database);
    toClose.push(() => store.close());
    const stored = (await readRoom(store.sql, pass.code)).room.seats.flatMap(({ go, play }) =>
      play.board.round.turns.map(({ guess }) => `${go.id} ${guess.text}`),
    );
    expect(stored.toSorted()).toEqual(acknowledged.toSorted());
    expect([stored.length, moved > 0]).toEqual([PUPILS * MOVES, true]);
  },
  120_000,
);

(POSTGRES ? test : test.skip)(
  'a change crosses processes, also after the database was lost',
  async () => {
    const database = await newPostgres();
    const name = new URL(database).pathname.slice(1);
    const [teacher, pupil] = [
      new Device(await startServer(database)),
      new Device(await startServer(database)),
    ];
    const pass = await teacher.create();
    await teacher.ask('project', pass);
    await pupil.join(pass.code, 'Ana');
    await teacher.teach(pass, 'next');
    await pupil.until(({ phase }) => phase === 'word');

    await onPostgres(`alter database ${name} allow_connections false`);
    await onPostgres(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
    );
    expect(await pupil.move(wrong(1))).toMatchObject({ code: 'no-database' });
    await onPostgres(`alter database ${name} allow_connections true`);
    expect(await pupil.move(wrong(1))).toMatchObject({ receipt: 'kept', view: { moves: 1 } });
    await pupil.move({ kind: 'reveal' });
    await teacher.until(({ phase }) => phase === 'answer');
  },
);

(POSTGRES ? test : test.skip)(
  'a teacher and a pupil on two processes hear of each other',
  async () => {
    const database = await newPostgres();
    const [one, other] = [await startServer(database), await startServer(database)];
    const { teacher, cards, set } = await newClass(one);
    const ana = await withCard(other, cards.ana);
    await Promise.all([teacher.request('teacher'), ana.ask('pupilHome', { token: ana.token })]);
    await ana.join(await set('week-2'));
    await ana.heard('pupilHome', ({ work }) => work.length === 2);
    await ana.play(true);
    await teacher.heard('changed', ({ goes }) => goes?.some(({ right }) => right === 1));
    expect([one.faults, other.faults]).toEqual([[], []]);
  },
);

(POSTGRES ? describe : describe.skip)('notices between processes', () => {
  /** Keeps all that the database sends to this server. */
  function overhear({ store: { database } }) {
    const [{ onMessage }, texts] = [database.channels, []];
    database.channels.onMessage = (text) => (texts.push(text), onMessage(text));
    return texts;
  }

  async function twoServers() {
    const database = await newPostgres();
    return [await startServer(database), await startServer(database), database];
  }

  test('a process hears of play in its own rooms, and in no others', async () => {
    const [one, other] = await twoServers();
    const [teacher, ana, ben] = [new Device(one), new Device(one), new Device(one)];
    const [shared, apart] = [await teacher.create(), await teacher.create()];
    const heard = overhear(other);
    const wall = new Device(other);
    await wall.ask('project', shared);
    for (const [pupil, pass] of [
      [ana, apart],
      [ben, shared],
    ]) {
      await pupil.join(pass.code, 'Ana');
      await teacher.teach(pass, 'next', { step: 0 });
      await pupil.until(({ phase }) => phase === 'word');
      await pupil.move({ kind: 'reveal' });
    }
    await wall.until(({ phase }) => phase === 'answer');
    const codes = heard.flatMap((text) => /"to":"room",.*"code":"(\w+)"/.exec(text)?.[1] ?? []);
    expect(new Set(codes)).toEqual(new Set([shared.code]));
    expect(heard.filter((text) => text.includes('markbook'))).toEqual([]);
  });

  test('a teacher hears of marks in a class that they got after they began to listen', async () => {
    const [one, other] = await twoServers();
    const { ask, ana, code } = await newClass(one);
    const colleague = await newTeacher(other);
    await colleague.request('teacher');
    await colleague.request('acceptInvitation', { invitation: (await ask('invite')).invitation });
    await colleague.heard('changed', ({ classId }) => classId === '7a');
    await ana.join(code);
    await ana.play(true);
    await colleague.heard('changed', ({ goes }) => goes?.some(({ right }) => right === 1));
  });

  test('what was sent while a process did not listen is made up for', async () => {
    const [one, other, database] = await twoServers();
    const { teacher, ana, code } = await newClass(one);
    const page = new Device(other);
    await page.ask('teacher', { key: teacher.token });
    await onPostgres(`select pg_terminate_backend(pid, 5000) from pg_stat_activity
      where datname = '${new URL(database).pathname.slice(1)}' and query ~ '^listen|^select pg_notify'`);
    await page.heard('changed', ({ classId }) => classId === null);
    await ana.join(code);
    await ana.play(true);
    await page.heard('changed', ({ classId, goes }) => classId && goes?.at(-1).right === 1);
  });

  test('a pupil whom the administrator erases is signed out of an open page', async () => {
    const database = await newPostgres();
    const { ana } = await newClass(await startServer(database));
    await ana.ask('pupilHome', { token: ana.token });
    const store = await Store.open(database);
    await new Admin(store)
      .erase([{ kind: 'pupil', classId: '7a', id: 'ana' }])
      .finally(() => store.close());
    await ana.heard('signedOut');
  });

  test('a mark that is too long for a notice has the teacher read the class', async () => {
    const database = await newPostgres();
    const heard = [];
    const [sender, listener] = [await Store.open(database), await Store.open(database)];
    toClose.push(() => Promise.all([sender.close(), listener.close()]));
    new OtherProcesses(listener.database.channels, (notice) => heard.push(notice));
    await listener.database.channels.listen([topics.all]);
    const go = { classId: '7a', latest: { word: 'ß'.repeat(4000) } };
    new OtherProcesses(sender.database.channels).tell([{ to: 'markbook', go }]);
    await eventually(() => heard.length > 0);
    expect(heard).toEqual([{ to: 'teachers', classId: '7a' }]);
  });
});
