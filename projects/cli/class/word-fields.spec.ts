// What a terminal makes of the clues that a word can carry.
import { workOf } from '../../classroom/classes/spec-helpers/samples';
import { newClass, SOUND, startServer } from '../../server/spec-helpers/school';
import { hangman } from '../spec-helpers/hangman';

const photo = `${'a'.repeat(32)}.jpg`;
const settings = { ...workOf('').settings, variant: 'spelling' };

async function join(clues, work) {
  const server = await startServer();
  const { set, cards } = await newClass(server);
  const code = await set('clues', {
    settings,
    entries: [{ word: 'dog', hint: null, ...clues }],
    ...work,
  });
  return hangman([
    'join',
    code,
    '--card',
    cards.ana,
    '--server',
    `http://127.0.0.1:${server.port}/`,
  ]);
}

test.each([
  [{ photo, hint: 'A pet' }, 'has a photo'],
  [{ sound: SOUND.id }, 'dog'],
  [{ picture: '🐕' }, '🐕'],
  [{ hint: 'A pet', example: 'My dog barks.' }, 'My … barks.'],
])('homework with %j shows “%s”', async (clues, shown) => {
  expect((await join(clues)).out).toContain(shown);
});

test.each([
  [{ photo }, {}],
  [{ sound: SOUND.id }, { spoken: true }],
])('Spelling homework that asks only by %j stops, with no try spent', async (clues, options) => {
  const { status, out, err } = await join(clues, { settings: { ...settings, options } });
  expect([status, err]).toEqual([2, expect.stringContaining('go on in a browser')]);
  expect(out).not.toContain('Tries left');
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
