// What a terminal makes of the clues that a word can carry.
import { workOf } from '../../classroom/classes/spec-helpers/samples';
import { newClass, SOUND, startServer } from '../../server/spec-helpers/school';
import { hangman } from '../spec-helpers/hangman';

const photo = `${'a'.repeat(32)}.jpg`;
const settings = { ...workOf('').settings, variant: 'spelling' };

async function join(clues, work) {
  const server = await startServer();
  const { set, cards, ana } = await newClass(server);
  const code = await set('clues', {
    settings,
    entries: [{ word: 'dog', hint: null, ...clues }],
    ...work,
  });
  const signedIn = () => server.store.sql.selectFrom('pupil_tokens').select('hash').execute();
  const before = await signedIn();
  const ran = await hangman([
    'join',
    code,
    '--card',
    cards.ana,
    '--server',
    `http://127.0.0.1:${server.port}/`,
  ]);
  return { ...ran, ana, code, leftSignedIn: (await signedIn()).length - before.length };
}

test.each([
  [{ photo, hint: 'A pet' }, 'has a photo'],
  [{}, 'dog'],
  [{ picture: '🐕' }, '🐕'],
  [{ hint: 'A pet', example: 'My dog barks.' }, 'My … barks.'],
])('homework with %j shows “%s”', async (clues, shown) => {
  expect((await join(clues)).out).toContain(shown);
});

test.each([
  [{ photo }, {}],
  [{ sound: SOUND.id }, {}],
  [{ sound: SOUND.id }, { spoken: true }],
])('Spelling homework that asks only by %j stops, with no try spent', async (clues, options) => {
  const { status, out, err, ana, code } = await join(clues, { settings: { ...settings, options } });
  expect([status, err]).toEqual([2, expect.stringContaining('go on in a browser')]);
  expect(out).not.toContain('Tries left');
  await ana.join(code);
  const { view } = await ana.move({ kind: 'answer', text: 'dog' });
  expect(view.score).toMatchObject({ right: 1, rightFirstTime: 1 });
});

test('a game of letters goes on without its photo', async () => {
  const { status, out } = await join({ photo }, { settings: workOf('').settings });
  expect([status, out]).toEqual([0, expect.stringContaining('Guesses remaining')]);
});

test('a test shows a picture', async () => {
  expect((await join({ picture: '🐕' }, { activity: 'test' })).out).toContain('🐕');
});

test.each([{ photo }, { sound: SOUND.id }])(
  'a test that asks only by %j is refused',
  async (clues) => {
    const { status, err } = await join(clues, { activity: 'test' });
    expect([status, err]).toEqual([2, expect.stringContaining('in a browser')]);
  },
);

test.each([
  [{ hint: 'A pet' }, {}],
  [{ photo }, {}],
  [{ hint: 'A pet' }, { activity: 'test' }],
])('the card is signed out again after %j in %j', async (clues, work) => {
  expect((await join(clues, work)).leftSignedIn).toBe(0);
});
