import { inEnglish } from 'guess-the-word/engine';
import { wordList } from 'guess-the-word/variants';
import { pupilView } from '../index';
import { ENTRIES } from '../spec-helpers/classroom';
import { GIVE_UP, homework, joined, MISS, NEXT, started, timed } from '../spec-helpers/lesson';

const HINT = { kind: 'hint' };
const onRequest = { list: { hintOnRequest: true } };
const hintFor = (room) => ENTRIES.find(({ word }) => word === room.answer('Ana')).hint;

test('there is no board before the first word, or after the end', () => {
  const room = joined(['Ana']);
  expect(room.view('Ana')).toMatchObject({ phase: 'lobby', board: null });
  room.teach('next');
  room.teach('end');
  expect(room.view('Ana')).toMatchObject({ phase: 'ended', board: null });
});

describe('a hint', () => {
  test('shows from the start, unless it is on request', () => {
    const room = started(['Ana']);
    expect(room.view('Ana').board).toMatchObject({ hint: hintFor(room), isHintShown: true });
    expect(room.projector().clue.hint).toBe(hintFor(room));
  });

  test('on request goes to the one who asks, and to all when the word closes', () => {
    const room = started(['Ana', 'Ben', 'Cy'], onRequest);
    const hints = () => ['Ana', 'Ben', 'Cy'].map((name) => room.view(name).board.hint);
    const receipts = [HINT, HINT, MISS].map((move) => room.move('Ana', move).receipt);
    expect(receipts).toEqual(['kept', 'unchanged', 'kept']);
    room.move('Ben', GIVE_UP);
    expect([...hints(), room.projector().clue.hint]).toEqual([hintFor(room), '…', '…', null]);
    room.teach('next');
    expect([...hints(), room.projector().clue.hint]).toEqual(Array(4).fill(hintFor(room)));
  });

  test('on request is held back in homework until the word is over', () => {
    const room = homework(['Ana'], onRequest);
    expect(room.view('Ana').board.hint).toBe('…');
    room.solve('Ana');
    expect(room.view('Ana').board.hint).toBe(hintFor(room));
  });

  test('is not offered for a word that has none', () => {
    const list = { hintOnRequest: true, entries: [{ word: 'cat', hint: null }] };
    expect(started(['Ana'], { list }).view('Ana').board.hint).toBeNull();
  });
});

describe('giving up', () => {
  test('shows no answer while others guess, and says why', () => {
    const room = started(['Ana', 'Ben']);
    room.move('Ana', GIVE_UP);
    const { board } = room.view('Ana');
    expect(JSON.stringify(board)).not.toContain(room.answer('Ana'));
    expect(board).toMatchObject({
      state: 'lost',
      mask: expect.stringMatching(/^_+$/),
      texts: { status: [] },
    });
    expect(board.texts.ending.map(inEnglish)).toEqual(['The answer comes when the word closes.']);

    const { played } = room.move('Ana', MISS);
    const refused = pupilView(room.room, 'Ana', room.context, played).board;
    expect([board.texts.message, refused.texts.message].map(inEnglish)).toEqual([
      '',
      'This round is over.',
    ]);
  });

  test('shows the answer at once in homework', () => {
    const room = homework(['Ana']);
    room.move('Ana', GIVE_UP);
    expect(room.view('Ana').board).toMatchObject({ state: 'revealed', mask: room.answer('Ana') });
  });
});

test('a closed word shows on every board, and only an unfinished one ran out of time', () => {
  const room = started(['Ana', 'Ben', 'Cy'], { list: { lives: 1 } });
  room.solve('Ana');
  room.move('Ben', MISS);
  room.teach('next');
  const mask = room.answer('Ana');
  expect(['Ana', 'Ben', 'Cy'].map((name) => room.view(name).board)).toMatchObject([
    { mask, state: 'won', timedOut: false },
    { mask, state: 'revealed', timedOut: false },
    { mask, state: 'revealed', timedOut: true },
  ]);
  expect(room.projector().progress).toEqual({ playing: 0, solved: 1, missed: 2 });
});

test('a board has a deadline only while its own clock runs', () => {
  expect(started(['Ana']).view('Ana').board.deadline).toBeNull();
  const room = started(['Ana'], { variant: timed });
  room.teach('pause');
  expect(room.view('Ana')).toMatchObject({ isPaused: true, board: { deadline: null } });
  room.teach('resume');
  room.teach('next');
  expect(room.view('Ana')).toMatchObject({ isPaused: false, board: { deadline: null } });
});

test('a board sums up the words so far', () => {
  const variant = { ...wordList, scoring: { label: 'Points', score: () => 5 } };
  const room = homework(['Ana'], { variant, list: { entries: [...ENTRIES, ENTRIES[0]] } });
  room.solve('Ana', 1);
  room.move('Ana', NEXT);
  room.move('Ana', GIVE_UP);
  expect(room.view('Ana').board.match).toMatchObject({
    totals: { rounds: 2, won: 1, score: 10 },
    isOver: false,
  });
  expect(room.view('Ana').score).toEqual({ state: 'started', right: 1, rightFirstTime: 0, of: 3 });
});
