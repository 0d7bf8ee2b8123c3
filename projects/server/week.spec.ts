import { DAY, importClass, LIMITS, practiceIn } from 'guess-the-word/classroom';
import { stepOf } from 'guess-the-word/records';
import { workOf } from '../classroom/classes/spec-helpers/samples';
import { DATABASES, newSqlite } from './spec-helpers/databases';
import { newClass, newTeacher, SOUND, startServer, withCard } from './spec-helpers/school';

const WORDS = [
  { word: 'Friday', hint: null, sound: SOUND.id },
  { word: 'necessary', hint: 'Necessary, as a rhythm is to music' },
  { word: 'rhythm', hint: null, example: 'The rhythm is fast.' },
];
const review = (at) => stepOf('en:rhythm', { at, day: 20_000 + at, step: 'spell', grade: 'good' });

async function withTest(server, more = {}) {
  const school = await newClass(server);
  await school.ask('putMedia', SOUND);
  const code = await school.set('test', { activity: 'test', entries: WORDS, ...more });
  const as = (pupil) => (name, request) =>
    pupil.ask(name, { token: pupil.token, code, ...request });
  const write = (pupil, ...texts) =>
    texts.reduce(
      (last, text, at) => last.then(() => as(pupil)('writeAnswer', { number: at + 1, text })),
      Promise.resolve(),
    );
  const change = (changes) => school.ask('changeWork', { changes: [{ id: 'test', ...changes }] });
  const scores = async () => Object.values(await school.marks()).map((cells) => cells.at(-1));
  return { ...school, code, as, write, change, scores };
}

test.each(DATABASES)(
  'on %s, no word or mark of a test reaches a pupil or the wall until it is given back',
  async (_, newDatabase) => {
    const server = await startServer(await newDatabase());
    const { teacher, ask, ana, ben, code, as, write, change, scores } = await withTest(server, {
      mode: 'live',
      readTo: 0,
    });
    await Promise.all([as(ana)('pupilHome'), teacher.request('teacher')]);
    teacher.frames.length = 0;
    expect((await write(ana, 'early')).code).toBe('bad-request');
    await change({ readTo: 3 });
    await write(ana, 'fryday');
    await write(ana, 'fRiDaY', 'neccessary');
    expect((await as(ana)('testSheet')).sheet.questions.map(({ hint }) => hint)).toEqual([
      undefined,
      '…, as a … is to music',
      'The … is fast.',
    ]);
    await ask('endTest', { id: 'test' });
    expect((await write(ana, 'late')).code).toBe('handed-in');
    await write(ben, 'x', 'x', 'RHYTHM');
    for (const name of ['peek', 'join', 'myMarks', 'myPractice', 'handIn', 'pupilHome'])
      for (const pupil of [ana, ben]) await as(pupil)(name);
    await teacher.heard('changed');
    expect([ana, ben, teacher].flatMap(({ frames }) => frames).join()).not.toMatch(
      /Friday|[Nn]ecessary|rhythm/,
    );
    expect(ana.frames.join()).not.toMatch(/"right":[1-9]/);
    expect((await ana.join(code)).code).toBe('other-activity');
    expect(await scores()).toEqual(['1/3', '1/3']);

    await ask('giveBack', { id: 'test' });
    expect((await as(ana)('testSheet')).sheet.marks).toEqual([
      { word: 'Friday', mark: 0, wrote: ['fRiDaY'] },
      { word: 'necessary', mark: null, wrote: ['neccessary'] },
      { word: 'rhythm', mark: null, wrote: [] },
    ]);
    expect((await as(ana)('myPractice')).decks).toMatchObject([
      { kind: 'missed', entries: WORDS.slice(1) },
    ]);
    expect((await change({ closesAt: null })).code).toBe('given-back');
  },
);

test('a teacher overrules a mark, makes capitals count, and corrects a word', async () => {
  const { ask, ana, as, write, change, scores } = await withTest(await startServer());
  await write(ana, 'friday', 'neccessary', 'rhythms');
  await as(ana)('handIn');
  const [{ id }] = (await ask('scores')).goes;
  await ask('overrule', { assignmentId: 'test', id, word: 'necessary', isRight: true });
  expect(await scores()).toEqual(['2/3', 'missing']);
  await change({ settings: { ...workOf('').settings, capitalsCount: true } });
  expect(await scores()).toEqual(['1/3', 'missing']);
  await change({ entries: WORDS.with(2, { word: 'rhythms', hint: 'Beats' }) });
  expect(await scores()).toEqual(['2/3', 'missing']);
});

test('a test that nobody could hear or read is set only for the room, and closes with it', async () => {
  const { ask, ben, write } = await withTest(await startServer(), {
    readTo: 0,
    entries: [{ word: 'cat', hint: 'cat' }],
  });
  const work = [workOf('silent', { activity: 'test' })];
  expect(await ask('setWork', { work })).toMatchObject({
    code: 'needs-recordings',
    text: { values: { count: 4 } },
  });
  await ask('endTest', { id: 'test' });
  expect((await write(ben, 'cat')).code).toBe('ended');
});

test('practice from two devices merges, is due before its test, and goes with a class file', async () => {
  const server = await startServer();
  const friday = server.clock.now + 4 * DAY;
  const { ask, set, ana, cards, as, marks } = await withTest(server, { opensAt: friday });
  await set('practice', { activity: 'practise', entries: WORDS });
  const tablet = await withCard(server, cards.ana);
  for (const [device, at] of [
    [ana, 1],
    [tablet, 2],
    [ana, 1],
  ])
    await as(device)('addReviews', { steps: review(at) });
  const { decks, log } = await as(tablet)('myPractice');
  expect(decks).toMatchObject([{ source: 'practice', meetBy: friday }]);
  expect(practiceIn(workOf('', { entries: WORDS, day: '2020-01-01' }), log)).toMatchObject({
    days: [20_001, 20_002],
    met: 1,
    of: 3,
  });
  expect(await marks()).toEqual({ Ana: ['missing'], Ben: ['missing'] });

  const other = await newTeacher(await startServer());
  await importClass(other, (await ask('exportClass')).file);
  expect((await other.request('practice', { classId: '7a' })).logs).toEqual({ ana: log });
  await ask('erase', { what: { kind: 'pupil', classId: '7a', id: 'ana' } });
  expect((await ask('practice')).logs).toEqual({});
});

test('a file is kept under its own content, within a limit, and only while it is used', async () => {
  const path = await newSqlite();
  const server = await startServer(path);
  const { teacher, ask, ana, as } = await withTest(server);
  expect(await as(ana)('media', { id: SOUND.id })).toMatchObject({ data: SOUND.data });
  expect((await ask('putMedia', { ...SOUND, data: btoa('<script>') })).code).toBe('bad-request');
  await server.store.sql
    .updateTable('media')
    .set({ size: LIMITS.mediaBytesATeacher + 1 })
    .execute();
  expect((await ask('putMedia', SOUND)).code).toBe('too-much-media');

  async function isKeptAfter(days) {
    const { store } = await startServer(path, { at: server.clock.now + days * DAY });
    return (await store.sql.selectFrom('media').select('id').execute()).length === 1;
  }
  expect(await isKeptAfter(1.5)).toBe(true);
  await teacher.request('erase', { what: { kind: 'class', classId: '7a' } });
  expect(await isKeptAfter(2)).toBe(false);
});

test('practice alone keeps a class in use', async () => {
  const server = await startServer();
  const { ana } = await newClass(server);
  const later = (server.clock.now += 100 * DAY);
  await ana.ask('addReviews', { token: ana.token, steps: review(1) });
  const { used_at } = await server.store.sql.selectFrom('classes').selectAll().executeTakeFirst();
  expect(used_at).toBeGreaterThanOrEqual(later);
});
