import { classResultFormat } from 'guess-the-word/records';
import { wordList } from 'guess-the-word/variants';
import { codeIn, LIMITS, nextDue, pointsFor, resultOfSeat } from './index';
import { Classroom } from './spec-helpers/classroom';

function started(names, game = {}) {
  const room = new Classroom(game);
  for (const name of names) room.join(name);
  room.teach('next');
  return room;
}
const timed = { ...wordList, deal: ({ entry }) => ({ ...entry, lives: 6, seconds: 20 }) };

test.each(['bcd fgh', 'BCD-FGH', 'ＢＣＤＦＧＨ', 'http://10.0.0.2:8080/#/join/bcdfgh/'])(
  '%s is read as a code',
  (typed) => expect(codeIn(typed)).toBe('BCDFGH'),
);

test('the slowest with fewer mistakes beats the fastest with more', () => {
  expect([pointsFor(0, 0), pointsFor(2, 12_500)]).toEqual([1050, 918]);
  for (let n = 0; n < 15; n++) expect(pointsFor(n, 1e9)).toBeGreaterThan(pointsFor(n + 1, 0));
});

describe('a live game', () => {
  test('closes a word when all have finished, and ends on a podium without the last', () => {
    const names = ['Ana', 'Ben', 'Cy', 'Di'];
    const room = started(names, { teams: 2 });
    for (let word = 1; word <= 3; word++) {
      expect(new Set(names.map(room.answer)).size).toBe(1);
      names.forEach((name, place) => room.solve(name, place + Number(word === 2)));
      expect(room.projector()).toMatchObject({ phase: 'answer', word, answer: room.answer('Di') });
      expect(room.projector().leaders.map(({ name }) => name)).toEqual(['Ana', 'Ben', 'Cy']);
      room.teach('next');
    }
    const { phase, leaders, leadingTeams, hardest } = room.projector();
    expect([phase, leaders[0].points, hardest[0].word]).toEqual(['ended', 3090, room.room.deck[1]]);
    expect(leadingTeams).toEqual([{ team: 0, points: 2910, place: 1 }]);
    expect(names.map((name) => room.view(name).place)).toEqual([1, 2, 3, null]);
  });

  test('a double tap on next does not close the word that it opened', () => {
    const room = started(['Ana']);
    room.teach('next', { step: 0 });
    expect(room.projector()).toMatchObject({ phase: 'word', word: 1 });
  });

  test('next misses an unfinished word; skip and end do not count one', () => {
    const room = started(['Ana', 'Ben']);
    room.solve('Ana');
    room.teach('skip');
    room.teach('next');
    expect(room.view('Ben').board).toMatchObject({ answer: room.answer('Ben'), timedOut: true });
    room.teach('next');
    room.solve('Ana', 1);
    room.teach('end');
    const marks = room.teacher().seats.map((seat) => seat.marks.map(({ mark }) => mark));
    expect(marks).toEqual([[null, 1], [null]]);
  });

  test('a pause stops the moves, the teacher’s clock and the variant’s own', () => {
    const room = started(['Ana'], { seconds: 30, variant: timed });
    room.wait(10);
    room.join('Late');
    room.teach('pause');
    room.wait(600);
    expect(room.solve('Ana')).toMatchObject({ code: 'paused' });
    expect([room.projector().clock.left, nextDue(room.room)]).toEqual([20_000, Infinity]);
    room.teach('resume');
    expect(room.view('Ana').board.deadline).toBe(room.host.now + 10_000);
    expect(nextDue(room.room)).toBe(room.host.now + 10_000);
    room.wait(10);
    expect(room.view('Ana').board).toMatchObject({ state: 'lost', timedOut: true, answer: null });
    expect(room.view('Late').board.state).toBe('playing');
    room.wait(10);
    expect(room.room.phase).toBe('answer');
  });

  test('a variant that tells all when a round ends tells nothing while others guess', () => {
    const variant = {
      ...wordList,
      wholeAnswers: 'only',
      effect: ({ answer }, { livesLeft }) => (livesLeft === 1 ? { facts: { answer } } : undefined),
      status: ({ answer }) => [`${answer}`],
      describe: ({ answer }) => `${answer}`,
      share: ({ answer }) => answer,
    };
    const room = started(['Ana', 'Ben'], { variant, list: { lives: 1 } });
    room.move('Ana', { kind: 'letter', letter: 'x' });
    expect(room.view('Ana').board.state).toBe('lost');
    expect(JSON.stringify(room.view('Ana'))).not.toContain(room.answer('Ana'));
    room.solve('Ben');
    expect(room.view('Ana').board.texts.status).toEqual([room.answer('Ana')]);
    expect(room.teacher().seats[0].marks[0].wrote).toEqual(['x']);
  });
});

describe('seats', () => {
  test('lock, rename, remove and let back in', () => {
    const room = started(['Ana', 'Ben']);
    const { id: seat } = room.seat('Ana');
    expect(room.join('other', { name: 'ÁNA' })).toMatchObject({ code: 'name-taken' });
    expect(room.teach('rename', { seat, name: 'ben' })).toMatchObject({ code: 'name-taken' });
    room.move('Ana', { kind: 'letter', letter: 'x' });
    room.teach('lock');
    expect([room.join('Cy').code, room.join('Ana').ok]).toEqual(['locked', true]);
    room.teach('remove', { seat });
    expect(room.view('Ana')).toMatchObject({ status: 'removed', board: null });
    expect(room.solve('Ana')).toMatchObject({ code: 'removed' });
    room.teach('rename', { seat, name: 'Anna' });
    room.teach('readmit', { seat });
    expect(room.view('Ana')).toMatchObject({ name: 'Anna', board: { livesLeft: 5 } });
  });

  test('a new device gets a seat only when the teacher allows its number', () => {
    const room = started(['Ana']);
    const { id: seat } = room.seat('Ana');
    room.move('Ana', { kind: 'letter', letter: 'x' });
    room.join('phone', { name: 'ana', claim: true });
    const { check, ...waiting } = room.view('phone');
    expect(waiting).toMatchObject({ status: 'waiting', board: null, marks: [] });
    expect(room.move('phone', { kind: 'reveal' })).toMatchObject({ code: 'no-seat' });
    expect(room.teach('allow', { seat, check: '0' })).toMatchObject({ code: 'no-such-pupil' });
    room.teach('allow', { seat, check });
    expect(room.view('phone')).toMatchObject({ status: 'seated', board: { livesLeft: 5 } });
    expect(room.view('Ana')).toBeNull();
  });

  test('a full room says so', () => {
    const room = new Classroom();
    for (let n = 0; n < LIMITS.pupilsAGame; n++) room.join(`Pupil ${n}`);
    expect(room.join('Ana')).toMatchObject({ code: 'full' });
  });

  test('another tab’s move of the same number is overtaken', () => {
    const room = started(['Ana']);
    const [one, other] = ['x', 'w'].map((letter) =>
      room.numbered('Ana', { kind: 'letter', letter }),
    );
    const receipts = [one, other, one].map((move) => room.act(move).receipt);
    expect(receipts).toEqual(['kept', 'overtaken', 'kept']);
    expect(room.move('Ana', one.move).receipt).toBe('unchanged');
    expect(room.view('Ana')).toMatchObject({ moves: 1, board: { livesLeft: 5 } });
  });
});

test('homework hands in each word, closes on time and can be opened again', () => {
  const closesAt = new Classroom().host.now + 60_000;
  const room = new Classroom({ mode: 'homework', closesAt });
  const result = () => resultOfSeat(room.room.list, room.teacher().seats[0]);
  room.join('Ana');
  room.solve('Ana', 2);
  expect(result().unplayed).toHaveLength(2);
  room.move('Ana', { kind: 'next' });
  room.wait(60);
  expect([room.solve('Ana').code, room.join('Ben').code]).toEqual(['ended', 'ended']);
  room.teach('closing', { closesAt: null });
  room.move('Ana', { kind: 'next' });
  room.solve('Ana');
  room.move('Ana', { kind: 'next' });

  expect(room.view('Ana')).toMatchObject({ isDone: true, board: { match: { isOver: true } } });
  const { marks, wrote } = classResultFormat.read(classResultFormat.write(result().result)).value;
  expect([marks.toSorted(), wrote.flat()]).toEqual([
    [0, 2, null],
    ['wrong 0', 'wrong 1'],
  ]);
  expect(result().unplayed).toEqual([]);
});
