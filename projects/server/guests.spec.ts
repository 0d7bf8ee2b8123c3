import { LIMITS, newToken } from 'guess-the-word/classroom';
import { Device, newClass, startServer } from './spec-helpers/school';

const MISS = { kind: 'letter', letter: 'x' };

async function roomWithAna(game) {
  const server = await startServer();
  const [teacher, ana] = [new Device(server), new Device(server)];
  const pass = await teacher.create(game);
  const seat = (await ana.join(pass.code, 'Ana')).view.id;
  await teacher.teach(pass, 'next', { step: 0 });
  await ana.until(({ board }) => board);
  const join = (name, more) => {
    server.clock.ahead += 100;
    return teacher.ask('join', { code: pass.code, token: newToken(), name, ...more });
  };
  const teach = async (type, more) => (await teacher.teach(pass, type, more)).code;
  return { server, teacher, ana, pass, seat, join, teach };
}

test('a name must be visible, decent, and unlike those in the room', async () => {
  const { join } = await roomWithAna();
  const expected = {
    '': 'no-name',
    '\u3164': 'bad-name',
    '\u2800': 'bad-name',
    '...': 'bad-name',
    'Sh1t head': 'bad-name',
    's h i t': 'bad-name',
    'B\u0435n': 'bad-name',
    ÁNA: 'name-taken',
    'A\u200dna': 'name-taken',
    Ａｎａ: 'name-taken',
    '\u0391\u039d\u0391': 'name-taken',
    'Zara Butt': 'seated',
    Cassandra: 'seated',
    Олена: 'seated',
    'علی\u200cرضا': 'seated',
    明: 'seated',
  };
  const outcomes = {};
  for (const name of Object.keys(expected)) {
    const reply = await join(name);
    outcomes[name] = reply.code ?? reply.view.status;
  }
  expect(outcomes).toEqual(expected);
});

test('a removed guest’s marks go and their name is free', async () => {
  const { teacher, ana, pass, seat, join, teach } = await roomWithAna();
  await ana.play(true);
  await teach('remove', { seat });
  await ana.until(({ status }) => status === 'removed');
  expect((await teacher.ask('results', pass)).pupils).toEqual([]);
  expect((await join('Ana')).view.status).toBe('seated');
  expect(await teach('readmit', { seat })).toBe('name-taken');
  expect([
    await teach('rename', { seat, name: 'ana' }),
    await teach('rename', { seat, name: '' }),
  ]).toEqual(['name-taken', 'no-name']);
  await teach('rename', { seat, name: 'Anna' });
  await teach('readmit', { seat });
  await ana.until(({ name, points }) => name === 'Anna' && points > 0);
});

test('a lock keeps out new guests, and newcomers fill the smallest team', async () => {
  const { seat, join, teach } = await roomWithAna({ teams: 2 });
  await teach('lock');
  expect((await join('Ben')).code).toBe('locked');
  await teach('unlock');
  expect([
    await teach('team', { seat, team: 2 }),
    await teach('team', { seat: 'nobody', team: 1 }),
  ]).toEqual(['bad-request', 'no-such-pupil']);
  await teach('team', { seat, team: 1 });
  expect((await join('Ben')).view.team).toBe(0);
});

test('one claim does not cancel another, and a claim alone gives nothing', async () => {
  const { server, ana, pass, seat, teach } = await roomWithAna();
  const [own, other] = [new Device(server), new Device(server)];
  for (const device of [own, other]) await device.join(pass.code, 'ana', { claim: true });
  expect(other.view).toMatchObject({ status: 'waiting', board: null });
  expect([
    (await other.move(MISS)).code,
    (await other.ask('myMarks', other.numbered())).code,
  ]).toEqual(['no-seat', 'no-seat']);
  expect(await teach('allow', { seat, check: '0' })).toBe('no-such-pupil');
  await teach('deny', { seat, check: other.view.check });
  await other.heard('gone');
  expect((await ana.move(MISS)).receipt).toBe('kept');
  await teach('allow', { seat, check: own.view.check });
  await own.until(({ board }) => board?.livesLeft === 5);
});

test('guests who fill a room keep no pupil out, and one press clears them', async () => {
  const server = await startServer();
  const { teacher, ana, set } = await newClass(server);
  const pass = { code: await set('room', { mode: 'live' }), key: teacher.token };
  const crowd = new Device(server);
  const join = (name, more) => {
    server.clock.ahead += 100;
    return crowd.ask('join', { code: pass.code, token: newToken(), name, ...more });
  };
  for (let n = 0; n < LIMITS.guestsAGame; n++) await join(`Guest ${n}`);
  expect([(await join('Cy')).code, (await ana.join(pass.code)).ok]).toEqual(['full', true]);
  await teacher.teach(pass, 'clear');
  expect([(await join('Cy')).ok, (await join('Ana', { claim: true })).code]).toEqual([
    true,
    'name-taken',
  ]);
  expect((await teacher.ask('seats', pass)).seats.map(({ name }) => name)).toEqual(['Ana', 'Cy']);
});
