import { nextDeadline } from '../index';
import { ENTRIES } from '../spec-helpers/classroom';
import { homework, joined, MISS, NEXT, started, timed } from '../spec-helpers/lesson';

function after(room, ...commands) {
  for (const command of commands) room.teach(command);
  return room;
}

test.each([
  ['pause', 'in the lobby', () => joined(['Ana'])],
  ['pause', 'in a pause', () => after(started(['Ana']), 'pause')],
  ['resume', 'with no pause', () => started(['Ana'])],
  ['skip', 'in the lobby', () => joined(['Ana'])],
  ['skip', 'on a closed word', () => after(started(['Ana']), 'next')],
  ['next', 'after the end', () => after(started(['Ana']), 'end')],
  ['end', 'after the end', () => after(started(['Ana']), 'end')],
])('%s changes nothing %s', (command, _, open) => {
  const room = open();
  const before = room.room;
  expect(room.teach(command).code).toBeUndefined();
  expect(room.room).toBe(before);
});

test('a game can be ended in the lobby', () => {
  expect(after(joined(['Ana']), 'end').room.pace.phase).toBe('ended');
});

describe('the teacher’s clock', () => {
  test('closes the word on the second, and counts it as missed', () => {
    const room = started(['Ana'], { seconds: 30 });
    expect(nextDeadline(room.room)).toBe(room.context.now + 30_000);
    room.wait(29);
    expect(room.view('Ana').board.state).toBe('playing');
    room.wait(1);
    expect(room.view('Ana')).toMatchObject({
      phase: 'answer',
      clock: null,
      score: { right: 0, of: 3 },
    });
  });

  test('changes from the next word on', () => {
    const room = started(['Ana'], { seconds: 30 });
    room.teach('clock', { seconds: 10 });
    expect(room.projector().clock.seconds).toBe(30);
    expect(after(room, 'skip').projector().clock.seconds).toBe(10);
  });
});

describe('time that the pupils did not have', () => {
  test('a clock that is set back an hour leaves the word the time that it had', () => {
    const room = started(['Ana'], { seconds: 30 });
    room.wait(10);
    room.context.setBack = 3_600_000;
    room.wait(-3600);
    expect(room.projector().clock.left).toBe(20_000);
  });

  test('a word whose clock ran out while the server was away counts for nobody', () => {
    const room = started(['Ana', 'Ben'], { seconds: 30 });
    room.wait(120);
    expect(room.view('Ben')).toMatchObject({ phase: 'answer', score: { right: 0, of: 2 } });
    expect(room.marks).toEqual({ Ana: [], Ben: [] });
  });

  test('homework waits where it stood', () => {
    const room = homework(['Ana'], { variant: timed });
    room.wait(600);
    expect(room.view('Ana').board).toMatchObject({
      state: 'playing',
      deadline: room.context.now + 20_000,
    });
  });
});

describe('a change to running work', () => {
  test('a corrected hint reaches the board, and restarts nobody', () => {
    const room = homework(['Ana']);
    room.move('Ana', MISS);
    room.setList({ entries: ENTRIES.map(({ word }) => ({ word, hint: 'mended' })) });
    room.wait(0);
    expect(room.view('Ana')).toMatchObject({ moves: 1, board: { hint: 'mended', livesLeft: 5 } });
  });

  test('an added word counts only for whoever has not finished', () => {
    const [done, busy] = [homework(['Ana']), homework(['Ana'])];
    for (let word = 0; word < 3; word++)
      for (const move of [{ kind: 'answer', text: done.answer('Ana') }, NEXT])
        done.move('Ana', move);
    const scores = [done, busy].map((room) => {
      room.setList({ entries: [...ENTRIES, { word: 'quince', hint: null }] });
      room.wait(0);
      return room.view('Ana').score;
    });
    expect(scores).toMatchObject([
      { state: 'finished', right: 3, of: 3 },
      { state: 'started', of: 4 },
    ]);
  });

  test('a word that is taken out leaves the board, unmarked', () => {
    const room = homework(['Ana']);
    const dropped = room.answer('Ana');
    room.setList({ entries: ENTRIES.filter(({ word }) => word !== dropped) });
    room.wait(0);
    expect(room.answer('Ana')).not.toBe(dropped);
    expect(room.view('Ana')).toMatchObject({ word: 1, wordCount: 2, score: { of: 2 } });
  });
});

test('a word stays open in an empty room, and closes once only a removed pupil is left on it', () => {
  const room = started([]);
  for (const name of ['Ana', 'Ben']) room.join(name);
  room.solve('Ana');
  expect(room.room.pace.phase).toBe('word');
  room.remove('Ben');
  expect([room.room.pace.phase, room.marks.Ben]).toEqual(['answer', []]);
});

describe('a latecomer', () => {
  test('gets the whole of the variant’s time', () => {
    const room = started(['Ana'], { variant: timed });
    room.wait(15);
    room.join('Late');
    room.wait(5);
    room.wait(5);
    room.move('Late', MISS);
    expect(room.view('Late').board).toMatchObject({
      mistakes: 1,
      deadline: room.context.now + 10_000,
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

test('a child with more time and lives has them, and the others keep theirs', () => {
  const room = joined(['Ana', 'Ben'], { seconds: 20 });
  room.seat('Ana').supports = ['moreTime', 'moreLives'];
  room.teach('next');
  expect(['Ana', 'Ben'].map(room.view)).toMatchObject([
    { board: { livesLeft: 9 }, clock: { left: 30_000 } },
    { board: { livesLeft: 6 }, clock: { left: 20_000 } },
  ]);
  room.wait(25);
  expect([room.solve('Ben').receipt, room.solve('Ana').receipt]).toEqual(['overtaken', 'kept']);
  expect(room.marks).toMatchObject({ Ana: [{ mark: 0 }], Ben: [{ mark: null }] });
});
