// What every home of a class must do. The browser's spec and the server's both run these.
import { classFileFormat, linkOf } from 'guess-the-word/records';
import { LIMITS } from '../../limits';
import { shareOf } from '../marks';
import { DAY } from '../schedule';
import { importClass } from '../transfer';
import { entriesOf, inShort, markbookIn, pupilOf, resultOf, workOf } from './samples';

/** `openHome` gives a new home with `request`, and a `clock` whose `now` the tests may move. */
export function describeClassHome(openHome) {
  const classId = '7a';
  const pets = workOf('pets');
  let home, clock;

  async function ask(name, request = {}) {
    const reply = await home.request(name, { classId, ...request });
    expect(reply).toMatchObject({ ok: true });
    return reply;
  }
  const refusal = async (name, request) => (await home.request(name, { classId, ...request })).code;
  const book = () => markbookIn(home, classId, clock.now);
  const marks = async () => inShort(await book());
  const handIn = async (...results) =>
    (await ask('addResults', { results })).outcomes.map(({ type }) => type);
  const change = (changes, id = 'pets') => ask('changeWork', { changes: [{ id, ...changes }] });
  const groupId = async (name) =>
    (await ask('class')).class.groups.find((group) => group.name === name).id;
  const fileOf = async () =>
    classFileFormat.read(
      JSON.parse(JSON.stringify(classFileFormat.write((await ask('exportClass')).file))),
    ).value;

  /** A go that has stopped after these words, as only a server's own play or a file makes one. */
  async function stopAfter(pupilId, words, changes = {}) {
    const played = words.map((word) => ({ word, mark: 0, wrote: [] }));
    const go = {
      id: `go-${pupilId}`,
      classId,
      assignmentId: 'pets',
      pupilId,
      sender: null,
      attempt: 1,
      marks: played,
      left: 4 - played.length,
      isFinished: played.length === 4,
      playedAt: played.length,
      deletedAt: null,
      ...changes,
    };
    await ask('importPart', { file: { ...(await fileOf()), goes: [go] } });
  }

  beforeEach(async () => {
    ({ home, clock } = await openHome());
    const pupils = [pupilOf('ana', 'Ana', 'Red'), pupilOf('ben', 'Ben', 'Blue')];
    await ask('createClass', { name: '7A', pupils });
    await ask('setWork', { work: [pets] });
  });

  describe('marks', () => {
    test('one word of four is 1 of 4, started, and counts in an average once the work closes', async () => {
      await stopAfter('ana', ['cat']);
      expect(await marks()).toEqual({ Ana: ['1/4 started'], Ben: ['missing'] });
      expect(shareOf((await book()).rows[0].average)).toBeNull();
      await change({ closesAt: clock.now });
      const { rows, averages } = await book();
      expect([rows[0].average, rows[1].average, averages[0]].map(shareOf)).toEqual([
        0.25,
        null,
        0.25,
      ]);
    });

    test('a word that is added later counts only for those who have not finished', async () => {
      await handIn(resultOf(pets, 'Ana', [0, 0, 0, 0]));
      await stopAfter('ben', ['cat']);
      await change({ entries: entriesOf('pig dog hen cat owl') });
      expect(await marks()).toEqual({ Ana: ['4/4'], Ben: ['1/5 started'] });
    });

    test('a code for the words as they were still counts, out of those words', async () => {
      await change({ entries: entriesOf('pig dog hen cat owl') });
      await handIn(resultOf(pets, 'Ana', [0, null, 0, 0]));
      expect((await marks()).Ana).toEqual(['3/4']);
    });

    test('a word that the game left out does not count', async () => {
      await handIn(resultOf(pets, 'Ana', [0, null, 0, 0], { unplayed: [1] }));
      expect((await marks()).Ana).toEqual(['3/3']);
    });

    test('a second go that is handed in alone is never averaged as the first', async () => {
      await handIn(resultOf(pets, 'Ana', [0, 0, 0, 0], { attempt: 2, finishedAt: 9 }));
      expect((await marks()).Ana).toEqual(['missing, go 2 4/4']);
      expect(shareOf((await book()).rows[0].average)).toBeNull();
      await handIn(resultOf(pets, 'Ana', [0, null, null, null], { finishedAt: 1 }));
      expect((await marks()).Ana).toEqual(['1/4, go 2 4/4']);
      expect(shareOf((await book()).rows[0].average)).toBe(0.25);
    });

    test('right first time leaves out words that took more tries', async () => {
      await handIn(resultOf(pets, 'Ana', [0, 2, 1, null]));
      expect((await book()).rows[0].cells[0]).toMatchObject({ right: 3, rightFirstTime: 1, of: 4 });
    });

    test('a room and homework with the same words are two assignments', async () => {
      await ask('setWork', { work: [workOf('room', { mode: 'live', day: '2027-01-12' })] });
      await stopAfter('ana', ['cat', 'dog'], { assignmentId: 'room', left: 0, isFinished: true });
      await handIn(resultOf(pets, 'Ana', [0, null, 0, 0]));
      expect((await marks()).Ana).toEqual(['3/4', '2/2']);
    });

    test('renaming one of two pupils with one name moves no mark', async () => {
      await ask('savePupils', { pupils: [pupilOf('sam1', 'Sam'), pupilOf('sam2', 'Sam')] });
      await handIn(resultOf(pets, 'Sam', [0, 0, 0, null]));
      const [{ id }] = (await book()).unmatched;
      await ask('matchGo', { assignmentId: 'pets', id, pupilId: 'sam1' });
      await ask('savePupils', { pupils: [pupilOf('sam1', 'Samuel')] });
      expect(await marks()).toMatchObject({ Samuel: ['3/4'], Sam: ['missing'] });
    });

    test('an import keeps the go that got further, whichever side has it', async () => {
      await stopAfter('ana', ['cat']);
      const partial = await fileOf();
      await stopAfter('ana', ['cat', 'dog', 'hen', 'pig']);
      expect((await marks()).Ana).toEqual(['4/4']);
      await importClass(home, partial);
      expect((await marks()).Ana).toEqual(['4/4']);
    });
  });

  describe('result codes', () => {
    test('each counts once, and says why where it does not', async () => {
      const ana = resultOf(pets, 'ANA', [0, 0, 0, 0]);
      expect(
        await handIn(
          ana,
          { ...ana, pupil: 'Anna' },
          { ...ana, pupil: 'Ben', player: 'other' },
          resultOf(pets, 'Ben', [0]),
          resultOf(workOf('elsewhere'), 'Ben', [0, 0, 0, 0]),
        ),
      ).toEqual(['added', 'repeat', 'taken', 'wrong-length', 'unknown']);
      expect(await marks()).toEqual({ Ana: ['4/4'], Ben: ['missing'] });
    });

    test('whose a device is, is remembered and can be taken back', async () => {
      const fruit = workOf('fruit', { day: '2027-01-18' });
      await ask('setWork', { work: [fruit] });
      const first = resultOf(pets, 'Benny', [0, 0, 0, 0]);
      const key = { assignmentId: 'pets', id: first.id };
      await handIn(first);
      await ask('matchGo', { ...key, pupilId: 'ben' });
      await handIn(resultOf(fruit, 'Benny', [0, 0, null, null], { player: first.player }));
      expect((await marks()).Ben).toEqual(['4/4', '2/4']);
      await ask('matchGo', { ...key, pupilId: null });
      expect((await marks()).Ben).toEqual(['missing', 'missing']);
      expect((await book()).unmatched).toHaveLength(2);
    });

    test('work for no class gives each child a row, and takes its marks into a class', async () => {
      const loose = workOf('loose', { day: '2027-01-18' });
      const { classId: noClass } = await ask('adoptLink', { link: linkOf(loose) });
      await handIn(resultOf(loose, 'Ben', [0, 0, 0, null]), resultOf(loose, 'Zed', [0, 0, 0, 0]));
      expect(inShort(await markbookIn(home, noClass))).toEqual({ Ben: ['3/4'], Zed: ['4/4'] });
      await ask('moveWork', { classId: noClass, id: 'loose', toClassId: classId });
      expect(await marks()).toEqual({ Ana: ['missing', 'missing'], Ben: ['missing', '3/4'] });
    });
  });

  describe('work', () => {
    test('nobody is missing from work that was not theirs', async () => {
      await ask('setWork', {
        work: [workOf('red', { groupIds: [await groupId('Red')], day: '2027-01-12' })],
      });
      expect(await marks()).toEqual({ Ana: ['missing', 'missing'], Ben: ['missing', '-'] });
    });

    test('a new pupil gets the work that is still to do, and none that is past', async () => {
      clock.now += 8 * DAY;
      await ask('setWork', { work: [workOf('fruit', { day: '2027-01-19' })] });
      await ask('savePupils', { pupils: [pupilOf('cem', 'Cem')] });
      expect((await marks()).Cem).toEqual(['-', 'missing']);
    });

    test('work for a later date enters the markbook on its day', async () => {
      await ask('setWork', { work: [workOf('later', { opensAt: clock.now + DAY })] });
      expect((await book()).assignments).toHaveLength(1);
      clock.now += DAY;
      expect((await book()).assignments).toHaveLength(2);
    });

    test('a request that is sent twice does its work once', async () => {
      await ask('createClass', { name: 'Again', pupils: [] });
      await ask('setWork', { work: [{ ...pets, name: 'Again' }] });
      expect(await ask('class')).toMatchObject({
        class: { name: '7A' },
        assignments: [{ name: 'pets' }],
      });
    });

    test('a change leaves the other fields as they are', async () => {
      const closesAt = clock.now + DAY;
      await change({ closesAt });
      await change({ name: 'Farm' });
      expect((await ask('assignment', { id: 'pets' })).assignment).toMatchObject({
        name: 'Farm',
        closesAt,
        entries: pets.entries,
      });
    });

    test.each([
      ['closes-too-soon', (now) => ({ closesAt: now - 1 })],
      ['closes-too-soon', (now) => ({ opensAt: now + 2 * DAY, closesAt: now + DAY })],
      ['too-far-ahead', (now) => ({ opensAt: now + (LIMITS.daysAhead + 1) * DAY })],
      ['no-such-group', () => ({ groupIds: ['green'] })],
      ['bad-request', () => ({ entries: [] })],
    ])('%s keeps nothing of a request', async (code, fault) => {
      const work = [workOf('sound'), workOf('faulty', fault(clock.now))];
      expect(await refusal('setWork', { work })).toBe(code);
      expect((await ask('class')).assignments).toHaveLength(1);
    });
  });

  describe('removing', () => {
    let go;
    const removable = {
      pupil: () => ({ kind: 'pupil', classId, id: 'ana' }),
      assignment: () => ({ kind: 'assignment', classId, id: 'pets' }),
      go: () => ({ kind: 'go', classId, assignmentId: 'pets', id: go.id }),
    };
    beforeEach(() => handIn((go = resultOf(pets, 'Ana', [0, 0, 0, null]))));

    test.each([
      ['pupil', { Ben: ['missing'] }],
      ['assignment', { Ana: [], Ben: [] }],
      ['go', { Ana: ['missing'], Ben: ['missing'] }],
    ])('a removed %s comes back with its marks, and an erased one does not', async (kind, left) => {
      const [what, before] = [removable[kind](), await marks()];
      await ask('remove', { what });
      expect(await marks()).toEqual(left);
      await ask('restore', { what });
      expect(await marks()).toEqual(before);
      await ask('erase', { what });
      expect(await marks()).toEqual(left);
      expect((await ask('scores')).goes).toEqual([]);
    });

    test('an erased pupil’s name is nowhere in the class', async () => {
      const typed = resultOf(pets, 'Anita', [0, 0, 0, 0]);
      await handIn(typed);
      await ask('matchGo', { assignmentId: 'pets', id: typed.id, pupilId: 'ana' });
      await ask('erase', { what: removable.pupil() });
      expect(JSON.stringify(await fileOf())).not.toMatch(/Ana|[Aa]nita/);
    });

    test('a removed class takes no change until it is brought back', async () => {
      const what = { kind: 'class', classId };
      await ask('remove', { what });
      expect(await refusal('setWork', { work: [workOf('more')] })).toBe('no-such-class');
      await ask('restore', { what });
      expect((await marks()).Ana).toEqual(['3/4']);
    });

    test('a class comes back whole from its file, and a second import doubles nothing', async () => {
      const [file, before] = [await fileOf(), await marks()];
      await ask('erase', { what: { kind: 'class', classId } });
      expect((await ask('classes')).classes).toEqual([]);
      for (let times = 0; times < 2; times++) {
        expect(await importClass(home, file)).toEqual({ ok: true, classId });
      }
      expect(await marks()).toEqual(before);
      expect(await fileOf()).toEqual(file);
    });
  });
}
