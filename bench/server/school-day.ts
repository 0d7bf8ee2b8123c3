// Beside the live rooms: classes that practise, classes in a test with sound, and teachers at their markbooks.
import { randomBytes } from 'node:crypto';
import { assignmentOfLink, newToken } from 'guess-the-word/classroom';
import { mediaIdOf, stepOf } from 'guess-the-word/records';
import { LIST, type School } from './school';
import { ask, type Served } from './served';

/** A second of the recorder's sound. */
const SOUND_BYTES = 44_000;

export async function addClass(
  school: School,
  server: Served,
  classId: string,
  activity: 'practise' | 'test',
) {
  const [teacher, key] = [server.connect(), newToken()];
  const request = (name: string, more = {}) => ask(teacher, name, { key, classId, ...more });
  await ask(teacher, 'signUp', { token: key });
  await request('teacher');
  const pupils = Array.from({ length: 30 }, (_, n) => ({
    id: `p${n}`,
    name: `Pupil ${n}`,
    group: null,
    schoolId: null,
  }));
  await request('createClass', { name: classId, pupils });

  const entries = LIST.entries.slice(0, 12).map((entry) => ({ ...entry, sound: '' }));
  for (const entry of entries) {
    const bytes = randomBytes(SOUND_BYTES);
    await request('putMedia', {
      id: (entry.sound = mediaIdOf(bytes, 'wav')),
      data: bytes.toString('base64'),
    });
  }
  const work = {
    ...assignmentOfLink({ ...LIST, variant: 'spelling' }, Date.now()),
    activity,
    entries,
  };
  const { code } = (await request('setWork', { work: [work] })).assignments[0];

  for (const card of Object.values((await request('cards')).cards)) {
    const [socket, token] = [server.connect(), newToken()];
    await ask(socket, 'signInPupil', { card, token });
    let step = 0;
    school.add(async () => {
      const number = (step++ % entries.length) + 1;
      const { word, sound: id } = entries[number - 1]!;
      if (activity === 'practise') {
        const review = { at: Date.now(), day: 20_000, step: 'spell', grade: 'good' } as const;
        return ask(socket, 'addReviews', { token, steps: stepOf(`en:${word}`, review) });
      }
      // A word takes a child longer than a move: they hear it, and then write it in parts.
      if (step % 4 === 1) return ask(socket, 'media', { token, id });
      return ask(socket, 'writeAnswer', { token, code, number, text: word });
    });
  }
}

/** Opens the markbook of a class with a year of marks at every step. */
export function addReader(school: School, server: Served, key: string, classId: string): void {
  const socket = server.connect();
  school.add(() => ask(socket, 'scores', { key, classId }));
}
