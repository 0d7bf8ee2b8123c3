// Every request, tried by everyone who has no right to it.
import { CLASS_REQUESTS } from '../classroom/classes/requests';
import { pupilOf, resultOf, workOf } from '../classroom/classes/spec-helpers/samples';
import { ENTRIES, listWith } from '../classroom/spec-helpers/classroom';
import { SHAPES } from './requests/schemas';
import { Device, newClass, newTeacher, SOUND, startServer } from './spec-helpers/school';

const classId = '7a';
const SECRETS = /Wilhelmina|zebrafish|kumquat|juniper|My own list/;

/** These act on the asker's own account, so they succeed, and must still show nothing of the class. */
const OWN = {
  classes: {},
  adoptLink: { link: listWith({ assignment: 'week-1', entries: [{ word: 'dog', hint: null }] }) },
  addResults: { results: [resultOf(workOf('week-1', { entries: ENTRIES }), 'Ben', [0, 0, 0])] },
  create: { mode: 'live', list: listWith({ entries: [{ word: 'dog', hint: null }] }) },
  peek: {},
  teacher: {},
  lists: {},
  saveLists: { lists: [] },
  removeList: { id: 'own' },
  pupilHome: {},
  myPractice: {},
  addReviews: { steps: {} },
  missingMedia: { ids: [] },
  putMedia: SOUND,
  newPhrase: {},
  signOut: {},
  signOutPupil: {},
  signUp: {},
};

function forbidden({ file, code, room, test, go, teacherId, invitation }) {
  const what = { kind: 'class', classId };
  const plain = [
    'class',
    'scores',
    'marks',
    'exportClass',
    'invite',
    'colleagues',
    'cards',
    'addTablet',
    'tablets',
  ];
  return {
    ...Object.fromEntries([...plain, 'seats', 'results', 'tabletNames'].map((name) => [name, {}])),
    assignment: { id: 'week-1' },
    createClass: { name: 'Mine', pupils: [] },
    changeClass: { name: 'Mine' },
    savePupils: { pupils: [pupilOf('ana', 'Renamed')] },
    renameGroup: { id: file.class.groups[0].id, name: 'Mine' },
    setWork: { work: [workOf('more')] },
    changeWork: { changes: [{ id: 'week-1', name: 'Mine' }] },
    moveWork: { id: 'week-1', toClassId: '8b' },
    matchGo: { assignmentId: 'week-1', id: go, pupilId: 'ben' },
    remove: { what },
    restore: { what },
    erase: { what },
    importPart: { file, into: classId },
    acceptInvitation: { invitation },
    removeColleague: { teacherId },
    replaceCard: { pupilId: 'ana' },
    removeTablet: { id: 'any' },
    tapName: { pupilId: 'ana' },
    list: { id: 'own' },
    signIn: { phrase: code },
    signInPupil: { card: code },
    adoptGame: { gameKey: code },
    manageGame: { action: 'erase' },
    project: { code: room },
    teach: { code: room, command: { type: 'end' } },
    join: { name: 'Wilhelmina', claim: true },
    move: { number: 3, word: 2, move: { kind: 'reveal' } },
    myMarks: {},
    rematch: { code: room },
    practice: {},
    setSupport: { pupilIds: ['ana'], support: 'tint', isOn: true },
    endTest: { id: 'test' },
    giveBack: { id: 'test' },
    overrule: { assignmentId: 'red', id: go, word: 'kumquat', isRight: false },
    testSheet: { code: test },
    writeAnswer: { code: test, number: 1, text: 'x' },
    handIn: { code: test },
    media: { id: SOUND.id },
  };
}

test.each([
  'stranger',
  'guest',
  'classmate',
  'pupil of another class',
  'another teacher',
  'removed colleague',
])('a %s can neither read nor change a class', async (role) => {
  const server = await startServer();
  const { teacher, ask, set, ana, ben } = await newClass(server);
  await ask('savePupils', { pupils: [pupilOf('ana', 'Wilhelmina', 'Red')] });
  const groupIds = [(await ask('class')).class.groups[0].id];
  const code = await set('red', { groupIds });
  await ask('putMedia', SOUND);
  const test = await set('test', {
    groupIds,
    activity: 'test',
    entries: [{ ...ENTRIES[0], sound: SOUND.id }],
  });
  const room = await set('room', { mode: 'live' });
  await ask('saveLists', {
    lists: [{ id: 'own', name: 'My own list', language: 'en', savedAt: 1, entries: ENTRIES }],
  });
  const go = (await ana.join(code)).view.id;
  await ana.play(true);

  const [other, colleague, guest] = [
    await newClass(server, '8b'),
    await newTeacher(server),
    new Device(server),
  ];
  await guest.join(room, 'Cy');
  await colleague.request('acceptInvitation', await ask('invite'));
  await colleague.request('teacher');
  expect((await colleague.request('project', { code: room })).ok).toBe(true);
  const { invitation } = await colleague.request('invite', { classId });
  await ask('removeColleague', { teacherId: colleague.id });
  await colleague.heard('gone');

  const device = {
    stranger: new Device(server),
    guest,
    classmate: ben,
    'pupil of another class': other.ana,
    'another teacher': other.teacher,
    'removed colleague': colleague,
  }[role];
  const state = async () => [
    await ask('exportClass'),
    await ask('cards'),
    await ask('colleagues'),
    await ask('tablets'),
    await ask('lists'),
  ];
  await ana.play(true);
  const before = await state();
  const refused = forbidden({
    file: before[0].file,
    code,
    room,
    test,
    go,
    teacherId: teacher.id,
    invitation,
  });
  expect(Object.keys({ ...refused, ...OWN }).sort()).toEqual(
    Object.keys({ ...SHAPES, ...CLASS_REQUESTS }).sort(),
  );

  const { token } = device;
  const taken = [];
  device.frames.length = 0;
  for (const [name, more] of Object.entries({ ...refused, ...OWN })) {
    server.clock.ahead += 60_000;
    const reply = await device.ask(name, {
      key: token,
      token,
      tablet: token,
      classId,
      code,
      ...more,
    });
    if (name in refused && (reply.ok || ['bad-request', 'failed'].includes(reply.code)))
      taken.push(name);
  }
  expect(taken).toEqual([]);
  expect(device.frames.join()).not.toMatch(SECRETS);
  expect(await state()).toEqual(before);
  expect(device.events.filter(([, news]) => news?.goes)).toEqual([]);
});

test('phrases and tokens are not in the database', async () => {
  const server = await startServer();
  const { teacher, ask, ana } = await newClass(server);
  const [{ phrase }, { invitation }] = [await teacher.request('newPhrase'), await ask('invite')];
  await ask('addTablet', { token: 't'.repeat(48) });
  let stored = '';
  for (const { name } of await server.store.sql.introspection.getTables()) {
    stored += JSON.stringify(await server.store.sql.selectFrom(name).selectAll().execute());
  }
  const secrets = [phrase, invitation, teacher.token, ana.token, 't'.repeat(48), 'Ana'];
  expect(
    secrets.filter((one) => stored.includes(one) || stored.includes(one.replaceAll('-', ''))),
  ).toEqual(['Ana']);
});
