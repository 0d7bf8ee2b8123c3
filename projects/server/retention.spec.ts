import { DAY } from 'guess-the-word/classroom';
import { newSqlite } from './spec-helpers/databases';
import { Device, newClass, startServer } from './spec-helpers/school';

const START = Date.UTC(2027, 0, 1);
const what = { kind: 'class', classId: '7a' };

/** `on` starts the server again on a later day, which sweeps the store. */
async function school() {
  const path = await newSqlite();
  let server = await startServer(path, { at: START });
  const { teacher, ana, code } = await newClass(server);
  await ana.join(code);
  await ana.play(true);
  async function on(day, options = {}) {
    await server.close();
    server = await startServer(path, { at: START + day * DAY + 60_000, ...options });
    const device = new Device(server);
    return (name, more = {}) => device.ask(name, { key: teacher.token, ...more });
  }
  async function stateOn(day, options) {
    const [kept] = (await (await on(day, options))('classes')).classes ?? [];
    return kept ? (kept.deletedAt === null ? 'kept' : 'restorable') : 'erased';
  }
  return { on, stateOn, server };
}

test('a class is kept for 400 days after its last use, and can be brought back for 30 more', async () => {
  const { on, stateOn } = await school();
  await (
    await on(100)
  )('class', { classId: '7a' });
  const [{ keptUntil }] = (await (await on(100))('classes')).classes;
  expect(Math.floor((keptUntil - START) / DAY)).toBe(500);
  expect([await stateOn(499), await stateOn(501), await stateOn(529)]).toEqual([
    'kept',
    'restorable',
    'restorable',
  ]);
  const ask = await on(529);
  await ask('restore', { what });
  expect((await ask('scores', { classId: '7a' })).goes).toMatchObject([{ right: 1 }]);
  expect(await stateOn(900)).toBe('kept');
});

test('starts with the date years ahead erase nothing', async () => {
  const { stateOn } = await school();
  expect([await stateOn(4000), await stateOn(4001), await stateOn(1)]).toEqual([
    'restorable',
    'restorable',
    'kept',
  ]);
});

test('the days to keep apply to what is stored already, and what is gone is erased in the end', async () => {
  const { stateOn } = await school();
  const short = { keepsDays: 2 };
  expect([await stateOn(3, short), await stateOn(4)]).toEqual(['restorable', 'kept']);
  for (let day = 5; day < 35; day++) expect(await stateOn(day, short)).toBe('restorable');
  expect(await stateOn(36, short)).toBe('erased');
});

test('a game with marks outlasts one without, and a deleted one can be brought back', async () => {
  const { on, server } = await school();
  const guest = new Device(server);
  const [played, empty] = [
    await guest.create({ mode: 'homework' }),
    await guest.create({ mode: 'homework' }),
  ];
  await guest.join(played.code, 'Cy');
  await guest.play(true);
  const ask = await on(60);
  expect((await ask('results', empty)).code).toBe('no-such-game');
  await ask('manageGame', { ...played, action: 'remove' });
  expect((await ask('peek', played)).code).toBe('no-such-game');
  await ask('manageGame', { ...played, action: 'restore' });
  expect((await ask('results', played)).pupils).toMatchObject([
    { name: 'Cy', marks: [{ mark: 0 }] },
  ]);
});
