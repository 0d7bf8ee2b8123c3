import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Store } from './index';
import { DATABASES, newPostgres, onPostgres, POSTGRES } from './spec-helpers/databases';
import { Device, newClass, startServer, toClose, withCard } from './spec-helpers/school';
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
