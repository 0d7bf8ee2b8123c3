import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LIMITS } from 'guess-the-word/classroom';
import { wordList } from 'guess-the-word/variants';
import { sql } from 'kysely';
import { ENTRIES, listWith } from '../classroom/spec-helpers/classroom';
import { siteUrls } from './site-urls';
import { newSqlite } from './spec-helpers/databases';
import { Device, newClass, startServer, withCard } from './spec-helpers/school';

const MISS = { kind: 'letter', letter: 'x' };
const homework = { mode: 'homework' };

test('no frame tells a pupil or the projector an answer, an unasked hint or a later word', async () => {
  const server = await startServer();
  const [teacher, projector, ...pupils] = Array.from({ length: 6 }, () => new Device(server));
  const [loser, quitter, asker, idler] = pupils;
  const pass = await teacher.create({ list: { hintOnRequest: true, lives: 1 } });
  await projector.ask('project', pass);
  for (const [at, pupil] of pupils.entries()) {
    await pupil.ask('peek', pass);
    await pupil.join(pass.code, `Pupil ${at}`);
  }

  let secret = ENTRIES;
  while (secret.length > 0) {
    await projector.teach(pass, 'next');
    for (const pupil of pupils) await pupil.until(({ phase }) => phase === 'word');
    await loser.move(MISS);
    await loser.move({ kind: 'reveal' });
    await quitter.move({ kind: 'reveal' });
    await asker.move({ kind: 'hint' });
    await asker.move({ kind: 'next' });
    await loser.join(pass.code);
    await projector.until(({ progress }) => progress.missed === 2);

    const current = secret.find(({ hint }) => hint === asker.view.board.hint);
    for (const device of [projector, ...pupils]) {
      // Slots are sent one by one.
      const slots = [...device.frames.join().matchAll(/"text":"(.)"/g)].map(([, text]) => text);
      const heard = device.frames.join() + slots.join('');
      const early = secret
        .flatMap(({ word, hint }) => [word, hint])
        .filter((s) => heard.includes(s));
      expect(early).toEqual(device === asker ? [current.hint] : []);
      for (const other of [pass.key, ...pupils.map(({ token }) => token)]) {
        expect(heard).not.toContain(other);
      }
    }
    expect(projector.frames.join()).not.toMatch(/"turns"|"keys"/);
    server.clock.ahead += 1000;
    await projector.teach(pass, 'next');
    await idler.until(({ answer }) => answer === current.word);
    expect(idler.frames.at(-1)).toContain(current.word);
    secret = secret.filter((entry) => entry !== current);
  }
});

test('a second tab follows, and a seat that is handed on leaves the old device', async () => {
  const server = await startServer();
  const [teacher, phone, tab, laptop] = Array.from({ length: 4 }, () => new Device(server));
  const pass = await teacher.create(homework);
  await phone.join(pass.code, ' Ana\u0007 ');
  tab.token = phone.token;
  await tab.join(pass.code);
  await phone.move(MISS);
  await tab.until(({ board }) => board.livesLeft === 5);

  const { view } = await laptop.join(pass.code, 'Ana', { claim: true });
  expect((await teacher.ask('seats', pass)).seats).toMatchObject([
    { name: 'Ana', claims: [view.check] },
  ]);
  const gone = once(phone.socket, 'gone');
  await teacher.teach(pass, 'allow', { seat: view.id, check: view.check });
  await laptop.until(({ board }) => board?.livesLeft === 5);
  expect(await gone).toMatchObject([pass.code, { code: 'no-seat' }]);
});

test('the server itself ends a round whose time is up', async () => {
  const timed = { ...wordList, deal: ({ entry }) => ({ ...entry, lives: 6, seconds: 0.05 }) };
  const pupil = new Device(await startServer(':memory:', { variants: [timed] }));
  await pupil.join((await pupil.create(homework)).code, 'Ana');
  await pupil.until(({ board }) => board.state === 'lost');
  expect((await pupil.ask('myMarks', pupil.numbered())).marks).toMatchObject([{ mark: null }]);
});

test('secrets are stored hashed, and an erased game leaves no name on the disk', async () => {
  const path = await newSqlite();
  const onDisk = () =>
    readdirSync(dirname(path))
      .map((file) => readFileSync(join(dirname(path), file), 'latin1'))
      .join();
  const device = new Device(await startServer(path));
  const pass = await device.create(homework);
  await device.join(pass.code, 'Wilhelmina');
  const kept = () => ['Wilhelmina', pass.key, device.token].filter((s) => onDisk().includes(s));
  expect(kept()).toEqual(['Wilhelmina']);
  await device.ask('manageGame', { ...pass, action: 'erase' });
  expect(await device.move(MISS)).toMatchObject({ code: 'no-such-game' });
  expect(kept()).toEqual([]);
});

test('on a full disk no move is called saved, and the same move is kept once there is room', async () => {
  const server = await startServer(await newSqlite());
  const limit = (pages) =>
    sql.raw(`pragma max_page_count = ${pages}`).execute(server.store.database.kysely);
  const device = new Device(server);
  await device.join((await device.create({ ...homework, list: { lives: 15 } })).code, 'Ana');
  await limit(1);
  let [reply, move] = [{ ok: true }, null];
  for (let n = 0; reply.ok && n < 10; n++) {
    move = device.numbered({ kind: 'answer', text: `${n}`.padEnd(1500, 'x') });
    reply = await device.ask('move', move);
  }
  expect(reply).toMatchObject({ code: 'disk-full' });
  expect((await device.join(device.code)).view.moves).toBe(move.number - 1);
  await limit(1000);
  expect(await device.ask('move', move)).toMatchObject({ receipt: 'kept' });
});

test.each(['', '-wal'])(
  'with the file database%s deleted, no move is called saved',
  async (ending) => {
    const path = await newSqlite();
    const device = new Device(await startServer(path));
    await device.join((await device.create(homework)).code, 'Ana');
    rmSync(path + ending);
    expect(await device.move(MISS)).toMatchObject({ code: 'no-database' });
  },
);

describe('limits', () => {
  test('a game that cannot be made says why', async () => {
    const device = new Device(await startServer(':memory:', { passphrase: 'open' }));
    const words = (count, hint) =>
      Array.from({ length: count }, (_, n) => ({ word: `w${n}`, hint }));
    for (const [code, list, more] of [
      ['wrong-passphrase', {}, { passphrase: 'shut' }],
      ['no-such-variant', { variant: 'evil' }],
      ['too-many-words', { entries: words(LIMITS.wordsAList + 1, null) }],
      ['too-large', { entries: words(1, 'x'.repeat(LIMITS.messageBytes)) }],
      ['bad-request', { entries: [] }],
      ['closes-too-soon', {}, { closesAt: 1 }],
      ['bad-clock', {}, { seconds: 4 }],
      ['bad-clock', {}, { seconds: 601 }],
      [undefined, {}],
    ]) {
      const game = { ...homework, list: listWith(list), passphrase: 'open', ...more };
      expect((await device.ask('create', game)).code).toEqual(
        code ?? expect.stringMatching(/^\w{6}$/),
      );
    }
  });

  test('wrong codes bar an address for a minute, but no one who has a seat or is signed in', async () => {
    let uptime = 0;
    const server = await startServer(':memory:', { uptime: () => uptime });
    const pupil = new Device(server);
    const pass = await pupil.create(homework);
    await pupil.join(pass.code, 'Ana');
    const school = await newClass(server);
    for (let tried = 0; tried < LIMITS.wrongCodesAMinute; tried += LIMITS.messagesASecond) {
      const { socket } = new Device(server);
      const tries = Array.from({ length: LIMITS.messagesASecond + 1 }, () =>
        socket.emitWithAck('peek', { code: '?' }),
      );
      expect((await Promise.all(tries)).slice(-2)).toMatchObject([
        { code: 'no-such-game' },
        { code: 'too-fast' },
      ]);
    }
    expect(await pupil.ask('peek', pass)).toMatchObject({ code: 'too-many-tries' });
    expect([(await pupil.join(pass.code)).ok, (await pupil.move(MISS)).ok]).toEqual([true, true]);
    const { ana, teacher, code } = school;
    const room = { code: await school.set('room', { mode: 'live' }), key: teacher.token };
    const replies = [
      await ana.ask('peek', { code, token: ana.token }),
      await ana.join(code),
      await teacher.ask('project', room),
    ];
    expect(replies.map(({ ok }) => ok)).toEqual([true, true, true]);
    expect((await (await withCard(server, school.cards.ben)).join(code)).ok).toBe(true);
    uptime += 60_000;
    expect((await pupil.ask('peek', pass)).ok).toBe(true);
  });

  test('the limit on size covers every request, and attachments', async () => {
    const device = new Device(await startServer());
    const padded = { code: 'B', more: 'x'.repeat(LIMITS.messageBytes) };
    expect(await device.ask('peek', padded)).toMatchObject({ code: 'too-large' });
    const more = Array.from({ length: 9 }, () => Buffer.alloc(900_000));
    await expect(device.ask('peek', { code: 'B', more })).rejects.toThrow('disconnected');
  });

  test('a clock that is set back does not use up a connection’s messages', async () => {
    const server = await startServer();
    const device = new Device(server);
    const pass = await device.create();
    server.clock.now -= 3_600_000;
    for (let sent = 0; sent < 2 * LIMITS.messagesASecond; sent++) {
      server.clock.ahead += 100;
      expect((await device.socket.emitWithAck('peek', pass)).ok).toBe(true);
    }
  });

  test('nonsense is refused, and ends at most its own connection', async () => {
    const server = await startServer();
    const device = new Device(server);
    for (const name of [
      'create',
      'join',
      'move',
      'teach',
      'setWork',
      'signIn',
      'constructor',
      '__proto__',
      7,
    ]) {
      for (const sent of [null, [], { code: {}, list: 1 }]) {
        server.clock.ahead += 1000;
        device.socket.emit(name, sent);
        expect(await device.ask(name, sent)).toMatchObject({ code: 'bad-request' });
      }
    }
    for (const frame of [
      '2["error"]',
      '2[{}]',
      '9',
      '51-["a",{"_placeholder":true,"num":9}]x',
      'x'.repeat(2e6),
    ]) {
      const { socket } = new Device(server);
      await once(socket, 'connect');
      socket.io.engine.write(frame);
      await once(socket, 'disconnect');
    }
    expect((await device.create()).code).toMatch(/^\w{6}$/);
    expect(server.faults).toEqual([]);
  });
});

test.each([
  [true, { Host: '192.168.1.5:8080', Origin: 'http://192.168.1.5:8080' }],
  [true, { Origin: 'https://games.example.org' }],
  [false, { Origin: 'https://other.example.org' }],
  [false, { Origin: 'http://127.0.0.1:1' }],
  [false, { Origin: 'null' }],
  [false, { Host: 'other.example.org', Origin: 'http://other.example.org' }],
])('a page is let in: %s, with %j', async (isLetIn, extraHeaders) => {
  const server = await startServer(':memory:', { publicUrl: 'https://games.example.org/words/' });
  const { socket } = new Device(server, { extraHeaders });
  await Promise.race([once(socket, 'connect'), once(socket, 'connect_error')]);
  expect(socket.connected).toBe(isLetIn);
});

test('phones are given the room’s network before a virtual one', () => {
  const at = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const interfaces = () => ({
    lo: at('127.0.0.1', true),
    docker0: at('172.17.0.1'),
    en0: at('192.168.1.5'),
  });
  const elsewhere = (address) => siteUrls({ address, port: 81 }, interfaces).elsewhere;
  expect(elsewhere('0.0.0.0')).toEqual(['http://192.168.1.5:81/', 'http://172.17.0.1:81/']);
  expect([elsewhere('127.0.0.1'), elsewhere('fd00::5')]).toEqual([[], ['http://[fd00::5]:81/']]);
});
