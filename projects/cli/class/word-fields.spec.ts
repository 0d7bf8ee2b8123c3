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
  [{ photo }, 'has a photo'],
  [{ picture: '🐕' }, '🐕'],
  [{ hint: 'A pet', example: 'My dog barks.' }, 'My … barks.'],
])('homework with %j shows “%s”', async (clues, shown) => {
  expect((await join(clues)).out).toContain(shown);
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
