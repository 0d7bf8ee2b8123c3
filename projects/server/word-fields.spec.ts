// All that a word can carry, in each game and each place where a server plays it.
import { playsWithClass } from 'guess-the-word/classroom';
import { mediaIdOf } from 'guess-the-word/records';
import { builtInVariants } from 'guess-the-word/variants';
import { workOf } from '../classroom/classes/spec-helpers/samples';
import { Device, newClass, SOUND, startServer } from './spec-helpers/school';

const PHOTO = { id: mediaIdOf(Buffer.from('pixels'), 'jpg'), data: btoa('pixels') };
const entry = {
  word: 'das Sofa / die Couch',
  hint: 'диван',
  example: 'Das Sofa ist weich.',
  picture: '🛋️',
  sound: SOUND.id,
  photo: PHOTO.id,
};
const games = builtInVariants.filter(playsWithClass);

async function schoolWithMedia() {
  const server = await startServer();
  const school = await newClass(server);
  for (const file of [SOUND, PHOTO]) await school.ask('putMedia', file);
  return { ...school, server };
}

describe.each(['homework', 'live'])('%s', (mode) => {
  test.each(games)(
    '$id shows the clues, takes another form, and plays in reverse',
    async ({ id, speaksWord, wholeAnswers }) => {
      const { server, set, ana, teacher } = await schoolWithMedia();
      async function open(direction) {
        const settings = {
          ...workOf('').settings,
          variant: id,
          language: 'de',
          hintLanguage: 'uk',
          direction,
        };
        const code = await set(direction, { mode, settings, entries: [entry] });
        // A guest has only their seat to fetch files by.
        const player = mode === 'live' ? new Device(server) : ana;
        await player.join(code, mode === 'live' ? 'Guest' : undefined);
        if (mode === 'live')
          await teacher.ask('teach', {
            code,
            key: teacher.token,
            command: { type: 'next', step: 0 },
          });
        await player.until(({ board }) => board);
        return player;
      }

      const player = await open('forward');
      const { board, sound, code } = player.view;
      expect(board.photo).toBe(PHOTO.id);
      expect(JSON.stringify(player.view)).not.toMatch(/sofa|couch/i);
      expect(sound).toBe(speaksWord ? SOUND.id : null);
      for (const file of sound ? [PHOTO, SOUND] : [PHOTO]) {
        expect((await player.ask('media', { token: player.token, code, id: file.id })).data).toBe(
          file.data,
        );
      }
      if (wholeAnswers) {
        expect([board.hint, board.picture]).toEqual([entry.hint, entry.picture]);
        expect(board.example).toContain('weich');
        expect((await player.move({ kind: 'answer', text: 'die Couch' })).view.board.state).toBe(
          'won',
        );
      }

      const { view } = await open('reverse');
      expect(view.board).toMatchObject({ spelling: { language: 'uk' }, slots: { length: 5 } });
      expect(view.board.keys.map(({ letter }) => letter)).toContain('д');
      // The recording is of the other side.
      expect(view.sound).toBeNull();
    },
  );

  test('a Spelling word that is asked by its recording is not sent as text', async () => {
    const { set, ana, teacher } = await schoolWithMedia();
    const settings = { ...workOf('').settings, variant: 'spelling' };
    const entries = [{ word: 'sofa', hint: null, sound: SOUND.id }];
    const code = await set('heard', { mode, settings, entries });
    await ana.join(code);
    if (mode === 'live')
      await teacher.ask('teach', { code, key: teacher.token, command: { type: 'next', step: 0 } });
    await ana.until(({ board }) => board);
    expect(ana.view.sound).toBe(SOUND.id);
    expect(JSON.stringify(ana.view)).not.toMatch(/sofa/i);
  });
});

test('a test takes another form, and practice and a class file get every field', async () => {
  const { set, ask, ana } = await schoolWithMedia();
  const settings = { ...workOf('').settings, variant: 'spelling', language: 'de' };
  const pass = {
    token: ana.token,
    code: await set('test', { activity: 'test', settings, entries: [entry] }),
  };
  expect((await ana.ask('testSheet', pass)).sheet.questions).toMatchObject([{ sound: SOUND.id }]);
  await ana.ask('writeAnswer', { ...pass, number: 1, text: 'die Couch' });
  await ana.ask('handIn', pass);
  await set('practice', { activity: 'practise', settings, entries: [entry] });
  const { file } = await ask('exportClass');
  expect(file.goes).toMatchObject([{ marks: [{ mark: 0 }] }]);
  expect(file.assignments.find(({ id }) => id === 'practice').entries).toEqual([entry]);
  const practice = JSON.stringify(await ana.ask('myPractice', pass));
  for (const value of Object.values(entry)) expect(practice).toContain(value);
});
