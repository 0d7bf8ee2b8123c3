import { DAY, LIMITS } from 'guess-the-word/classroom';
import { copyFileSync } from 'node:fs';
import { describeClassHome } from '../classroom/classes/spec-helpers/home-contract';
import { pupilOf } from '../classroom/classes/spec-helpers/samples';
import { ENTRIES } from '../classroom/spec-helpers/classroom';
import { DATABASES, newSqlite } from './spec-helpers/databases';
import { Device, newClass, newTeacher, startServer, withCard } from './spec-helpers/school';

const MISS = { kind: 'letter', letter: 'x' };

describe.each(DATABASES)('on %s', (name, newDatabase) => {
  const newServer = async (options) =>
    startServer(name === 'SQLite' ? ':memory:' : await newDatabase(), options);

  describeClassHome(async () => {
    const server = await newServer();
    return { home: await newTeacher(server), clock: server.clock };
  });

  test('the server writes each mark, and a run goes on from school to home', async () => {
    const server = await newServer();
    const { ana, ben, cards, code, marks, ask } = await newClass(server);
    await Promise.all([ana.join(code), ben.join(code)]);
    await ben.play(true);
    await ana.play(true);
    await ana.move(MISS);
    const atHome = await withCard(server, cards.ana.toLowerCase());
    expect((await atHome.join(code)).view).toMatchObject({ word: 2, board: { livesLeft: 5 } });
    await atHome.play(true, false);
    await atHome.join(code, undefined, { again: true });
    await atHome.play(true, true, true);
    expect(await marks()).toEqual({ Ana: ['2/3, go 2 3/3'], Ben: ['1/3 started'] });
    const { home } = await ana.ask('pupilHome', { token: ana.token });
    expect(home.work).toMatchObject([
      { code, score: { state: 'finished', right: 2, rightFirstTime: 1, of: 3 } },
    ]);

    const entries = [
      ...ENTRIES.map(({ word }) => ({ word, hint: 'mended' })),
      { word: 'quince', hint: null },
    ];
    await ask('changeWork', { changes: [{ id: 'week-1', entries }] });
    await ben.until(({ board, word }) => board.hint === 'mended' && word === 2);
    expect(await marks()).toEqual({ Ana: ['2/3, go 2 3/3'], Ben: ['1/4 started'] });
    expect(server.faults).toEqual([]);
  });

  test('a room is an assignment of its own, with guests beside pupils', async () => {
    const server = await newServer();
    const { teacher, ana, ben, set, marks } = await newClass(server);
    const [pass, guest] = [
      { code: await set('room', { mode: 'live' }), key: teacher.token },
      new Device(server),
    ];
    const teach = async (type) => {
      await teacher.teach(pass, type);
      await teacher.ask('project', pass);
      await ana.until(({ revision }) => revision >= teacher.view.revision);
    };
    await teacher.ask('project', pass);
    await Promise.all([ana.join(pass.code), guest.join(pass.code, 'Ben')]);
    await teach('next');
    await guest.until(({ board }) => board);
    await Promise.all([ana.play(true), guest.play(false)]);
    await teacher.until(({ phase }) => phase === 'answer');
    const { answer } = teacher.view;
    await teach('next');
    await teach('skip');
    await ben.join(pass.code);
    await ben.play(true);
    await teach('next');
    await teach('next');
    expect(await marks()).toEqual({ Ana: ['missing', '1/2'], Ben: ['missing', '1/1'] });
    expect(teacher.view.hardest).toMatchObject([
      { played: 3, missed: 2 },
      { word: answer, played: 2, missed: 1 },
    ]);
  });
});

test('work reaches only its groups, on its day, and goes when it is removed', async () => {
  const server = await startServer();
  const { ana, ben, ask, set, code } = await newClass(server);
  const red = (await ask('class')).class.groups[0].id;
  const later = await set('red', { groupIds: [red], opensAt: server.clock.now + DAY });
  const due = async (pupil) =>
    (await pupil.ask('pupilHome', { token: pupil.token })).home.work.map(({ name }) => name);
  expect([await due(ana), (await ana.join(later)).code]).toEqual([['week-1'], 'not-open-yet']);
  server.clock.now += DAY;
  expect([await due(ana), await due(ben)]).toEqual([['red', 'week-1'], ['week-1']]);
  expect([(await ana.join(later)).ok, (await ben.join(later)).code]).toEqual([true, 'not-yours']);

  await ben.join(code);
  await ask('remove', { what: { kind: 'assignment', classId: '7a', id: 'week-1' } });
  await ben.heard('pupilHome', ({ work }) => work.length === 0);
  expect((await ben.move(MISS)).code).toBe('no-such-game');
});

test('a replaced card, and the next tap on a tablet, end a pupil’s play on that device', async () => {
  const server = await startServer();
  const { ana, ask, cards, code } = await newClass(server);
  await ana.ask('pupilHome', { token: ana.token });
  await ana.join(code);
  const { card } = await ask('replaceCard', { pupilId: 'ana' });
  await ana.heard('signedOut');
  expect((await ana.move(MISS)).code).toBe('no-seat');
  expect((await ana.ask('signInPupil', { card: cards.ana, token: ana.token })).code).toBe(
    'wrong-card',
  );
  expect((await (await withCard(server, card)).join(code)).view.name).toBe('Ana');

  const [device, tablet] = [new Device(server), 't'.repeat(48)];
  await ask('addTablet', { token: tablet });
  await ask('savePupils', { pupils: [pupilOf('ana-2', 'Ana')] });
  expect((await device.ask('tabletNames', { tablet })).pupils.map(({ name }) => name)).toEqual([
    'Ana (1)',
    'Ben',
    'Ana (2)',
  ]);
  await device.ask('tapName', { tablet, pupilId: 'ben', token: device.token });
  await device.join(code);
  await device.ask('tapName', { tablet, pupilId: 'ana', token: 'n'.repeat(48) });
  expect((await device.move(MISS)).code).toBe('no-seat');
});

test('a phrase opens classes and lists on another computer, until it is changed', async () => {
  const server = await startServer();
  const { teacher } = await newClass(server);
  const list = { id: 'pets', name: 'Pets', language: 'en', savedAt: 2, entries: ENTRIES };
  await teacher.request('saveLists', { lists: [list, { ...list, name: 'Older', savedAt: 1 }] });
  const { phrase } = await teacher.request('newPhrase');
  const before = (await newClass(server, '8b')).teacher;
  const atHome = new Device(server);
  const ask = (name, more) => atHome.ask(name, { key: atHome.token, ...more });
  await ask('signIn', {
    phrase: phrase.toLowerCase().replaceAll('-', ' '),
    token: atHome.token,
    bring: before.token,
  });
  expect((await ask('classes')).classes.map(({ id }) => id)).toEqual(['7a', '8b']);
  expect((await ask('list', { id: 'pets' })).list).toEqual(list);
  await teacher.request('newPhrase');
  expect((await ask('classes')).code).toBe('not-signed-in');
  const tries = [];
  for (let n = 0; n <= LIMITS.wrongPhrasesAMinute; n++)
    tries.push((await ask('signIn', { phrase, token: atHome.token })).code);
  expect(tries.slice(-2)).toEqual(['wrong-phrase', 'too-many-tries']);
});

test('after a restore from a backup, a seat’s id is not used again', async () => {
  const [path, backup] = [await newSqlite(), await newSqlite()];
  const first = await startServer(path);
  const { cards, code } = await newClass(first);
  await first.close();
  copyFileSync(path, backup);
  const ids = [];
  for (const [place, card] of [
    [path, cards.ana],
    [backup, cards.ben],
  ]) {
    ids.push((await (await withCard(await startServer(place), card)).join(code)).view.id);
  }
  expect(new Set(ids).size).toBe(2);
});
