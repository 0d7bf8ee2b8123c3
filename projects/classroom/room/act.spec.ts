import { wordList } from 'guess-the-word/variants';
import { codeIn, nextDeadline, pointsFor } from '../index';
import { homework, NEXT, started, timed } from '../spec-helpers/lesson';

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
    const { phase, leaders, leadingTeams } = room.projector();
    expect([phase, leaders[0].points]).toEqual(['ended', 3090]);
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
    const marks = Object.values(room.marks).map((own) => own.map(({ mark }) => mark));
    expect(marks).toEqual([[null, 1], [null]]);
    expect(room.view('Ana').score).toMatchObject({ state: 'finished', right: 1, of: 2 });
  });

  test('a pause stops the moves, the teacher’s clock and the variant’s own', () => {
    const room = started(['Ana'], { seconds: 30, variant: timed });
    room.wait(10);
    room.join('Late');
    room.teach('pause');
    room.wait(600);
    expect(room.solve('Ana')).toMatchObject({ code: 'paused' });
    expect([room.projector().clock.left, nextDeadline(room.room)]).toEqual([20_000, Infinity]);
    room.teach('resume');
    expect(room.view('Ana').board.deadline).toBe(room.context.now + 10_000);
    expect(nextDeadline(room.room)).toBe(room.context.now + 10_000);
    room.wait(10);
    expect(room.view('Ana').board).toMatchObject({ state: 'lost', timedOut: true, answer: null });
    expect(room.view('Late').board.state).toBe('playing');
    room.wait(10);
    expect(room.room.pace.phase).toBe('answer');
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
    expect(room.marks.Ana[0].wrote).toEqual(['x']);
  });
});

describe('seats', () => {
  test('a pupil who is removed has no board, and gets it back', () => {
    const room = started(['Ana', 'Ben']);
    room.move('Ana', { kind: 'letter', letter: 'x' });
    room.remove('Ana');
    expect(room.view('Ana')).toMatchObject({ status: 'removed', board: null });
    expect(room.solve('Ana').code).toBe('removed');
    room.remove('Ana', false);
    expect(room.view('Ana').board.livesLeft).toBe(5);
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

test('homework marks each word, closes on time and can be opened again', () => {
  const room = homework(['Ana']);
  room.setWork({ closesAt: room.context.now + 60_000 });
  room.solve('Ana', 2);
  room.move('Ana', NEXT);
  room.wait(60);
  expect(room.solve('Ana').code).toBe('ended');
  expect(room.view('Ana').score).toMatchObject({ state: 'started', right: 1, of: 3 });
  room.setWork({ closesAt: null });
  room.move('Ana', NEXT);
  room.solve('Ana');
  room.move('Ana', NEXT);

  expect(room.view('Ana')).toMatchObject({ isDone: true, board: { match: { isOver: true } } });
  expect(room.view('Ana').score).toEqual({ state: 'finished', right: 2, rightFirstTime: 1, of: 3 });
  expect(room.marks.Ana).toMatchObject([
    { mark: 2, wrote: ['wrong 0', 'wrong 1'] },
    { mark: null },
    { mark: 0 },
  ]);
});
