import { wordList } from 'guess-the-word/variants';
import { DAY, found, LIMITS, nextDue } from './index';
import { Classroom, listWith } from './spec-helpers/classroom';
import { homework, joined, MISS, started, timed } from './spec-helpers/lesson';

const { host } = new Classroom();
const founded = (game, variant = wordList) =>
  found({ mode: 'live', list: listWith(), ...game }, {}, { ...host, variant });

test.each([
  [0, 'bad-closing-time'],
  [1, undefined],
  [LIMITS.daysOpen * DAY, undefined],
  [LIMITS.daysOpen * DAY + 1, 'bad-closing-time'],
])('homework that closes in %i ms gets the problem %s', (ahead, code) => {
  const closesAt = host.now + ahead;
  expect(founded({ mode: 'homework', closesAt }).code).toBe(code);
  expect(homework([]).teach('closing', { closesAt }).code).toBe(code);
  expect(founded({ closesAt })).toMatchObject({
    ok: true,
    founding: { rules: { closesAt: null } },
  });
});

test.each([
  ['suits none', () => false, 'refusal.none-suits'],
  ['fails', () => JSON.parse(''), 'fault.variant'],
])('a list is refused, with the reason, where the variant %s', (_, suits, id) => {
  expect(founded({}, { ...wordList, suits })).toMatchObject({
    code: 'cannot-deal',
    text: { values: { reason: { id } } },
  });
});

function after(room, ...commands) {
  for (const command of commands) room.teach(command);
  return room;
}

test.each([
  ['pause', 'in the lobby', () => joined(['Ana'])],
  ['pause', 'in a pause', () => after(started(['Ana']), 'pause')],
  ['pause', 'in homework', () => homework(['Ana'])],
  ['resume', 'with no pause', () => started(['Ana'])],
  ['skip', 'in the lobby', () => joined(['Ana'])],
  ['skip', 'on a closed word', () => after(started(['Ana']), 'next')],
  ['next', 'in homework', () => homework(['Ana'])],
  ['next', 'after the end', () => after(started(['Ana']), 'end')],
  ['end', 'after the end', () => after(started(['Ana']), 'end')],
  ['closing', 'in a live game', () => after(started(['Ana']), 'end')],
])('%s changes nothing %s', (command, _, open) => {
  const room = open();
  const before = room.room;
  expect(room.teach(command, { closesAt: null }).ok).toBe(true);
  expect(room.room).toBe(before);
});

test('a game can be ended in the lobby, and unlocked again', () => {
  expect(after(joined(['Ana']), 'end').room.phase).toBe('ended');
  expect(after(joined([]), 'lock', 'unlock').join('Ana').ok).toBe(true);
});

describe('the teacher’s clock', () => {
  test('closes the word on the second, and counts it as missed', () => {
    const room = started(['Ana'], { seconds: 30 });
    expect(nextDue(room.room)).toBe(room.host.now + 30_000);
    room.wait(29);
    expect(room.view('Ana').board.state).toBe('playing');
    room.wait(1);
    expect(room.view('Ana')).toMatchObject({
      phase: 'answer',
      clock: null,
      marks: [{ mark: null }],
    });
  });

  test('changes from the next word on', () => {
    const room = started(['Ana'], { seconds: 30 });
    room.teach('clock', { seconds: 10 });
    expect(room.projector().clock.seconds).toBe(30);
    expect(after(room, 'skip').projector().clock.seconds).toBe(10);
  });
});

test('homework is next due when it closes', () => {
  const closesAt = host.now + DAY;
  expect(nextDue(homework(['Ana'], { closesAt }).room)).toBe(closesAt);
});

test('a word stays open in an empty room, and closes once only a removed pupil is left on it', () => {
  const room = started([]);
  for (const name of ['Ana', 'Ben']) room.join(name);
  room.solve('Ana');
  expect(room.room.phase).toBe('word');
  room.teach('remove', { seat: room.seat('Ben').id });
  expect(room.teacher()).toMatchObject({ phase: 'answer', seats: [{}, { marks: [] }] });
});

describe('a latecomer', () => {
  test('gets the whole of the variant’s time', () => {
    const room = started(['Ana'], { variant: timed });
    room.wait(15);
    room.join('Late');
    room.wait(10);
    room.move('Late', MISS);
    expect(room.view('Late').board).toMatchObject({
      mistakes: 1,
      deadline: room.host.now + 10_000,
    });
  });

  test('gets an open word, and waits out a closed one', () => {
    const room = started(['Ana']);
    room.join('Late');
    expect(room.view('Late').board).toMatchObject({ state: 'playing', deadline: null });
    after(room, 'next').join('Later');
    expect(room.view('Later').board).toBeNull();
  });
});

describe('a command about a pupil', () => {
  test('names one who is there, and touches no other', () => {
    const room = joined(['Ana', 'Ben'], { teams: 2 });
    const { id: seat } = room.seat('Ben');
    expect(room.teach('remove', { seat: 'nobody' }).code).toBe('no-such-pupil');
    expect(room.teach('allow', { seat, check: '1234' }).code).toBe('no-such-pupil');
    expect(room.teach('team', { seat, team: 2 }).code).toBe('bad-request');
    expect(room.teach('rename', { seat, name: '' }).code).toBe('no-name');
    room.teach('team', { seat, team: 0 });
    room.teach('rename', { seat, name: 'BEN' });
    expect(room.projector().pupils).toMatchObject([
      { name: 'Ana', team: 0 },
      { name: 'BEN', team: 0 },
    ]);
  });

  test('can deny a new device, which leaves the seat where it was', () => {
    const room = joined(['Ana']);
    room.join('phone', { name: 'Ana', claim: true });
    const { id: seat, check } = room.view('phone');
    expect(check).toMatch(/^\d{4}$/);
    room.teach('deny', { seat, check });
    expect([room.view('phone'), room.view('Ana').status]).toEqual([null, 'seated']);
  });
});

test('an unknown device with no name gets no seat', () => {
  expect(joined([]).join('phone', { name: undefined }).code).toBe('no-seat');
});

test('removed pupils make room for others, but not without end', () => {
  const room = joined(['Ana']);
  const removed = { ...room.seat('Ana'), isRemoved: true };
  room.room = { ...room.room, seats: Array(2 * LIMITS.pupilsAGame - 1).fill(removed) };
  expect([room.join('Ben').ok, room.join('Cy').code]).toEqual([true, 'full']);
});
