import { wordList } from 'guess-the-word/variants';
import { applyChange, foundRoom, LIMITS, resultOfSeat } from './index';
import { GIVE_UP, homework, MISS, NEXT, started } from './spec-helpers/lesson';

test.each(['skip', 'next'])('a move is overtaken where the teacher’s %s came first', (command) => {
  const room = started(['Ana']);
  const late = room.numbered('Ana', MISS);
  room.teach(command);
  expect(room.act(late).receipt).toBe('overtaken');
});

test('a pupil is told which word they are on', () => {
  const [live, set] = [started(['Ana']), homework(['Ana', 'Ben'])];
  live.teach('skip');
  set.move('Ana', NEXT);
  const views = [live.view('Ana'), set.view('Ana'), set.view('Ben')];
  expect(views.map(({ word }) => word)).toEqual([2, 2, 1]);
});

test('going on is only for homework that has a word left', () => {
  expect(started(['Ana']).move('Ana', NEXT).receipt).toBe('unchanged');
  const room = homework(['Ana']);
  const receipts = [1, 2, 3, 4].map(() => room.move('Ana', NEXT).receipt);
  expect(receipts).toEqual(['kept', 'kept', 'kept', 'unchanged']);
});

test('speed earns points in a live game, and none in homework', () => {
  const points = [started(['Ana']), homework(['Ana'])].map((room) => {
    room.solve('Ana');
    return room.view('Ana').points;
  });
  expect(points).toEqual([1050, 1000]);
});

test('an action that repeats has its limit, and guesses go on after it', () => {
  const actions = [{ id: 'go', label: 'Go', repeats: true }];
  const room = homework(['Ana'], { variant: { ...wordList, actions } });
  const go = { kind: 'action', action: 'go' };
  room.move('Ana', go);
  const { round } = room.seat('Ana').board;
  round.turns = Array.from({ length: LIMITS.movesAWord - 1 }, () => ({ ...round.turns[0] }));
  expect([room.move('Ana', go).receipt, room.move('Ana', go).code]).toEqual([
    'kept',
    'too-many-moves',
  ]);
  expect(room.solve('Ana').receipt).toBe('kept');
});

test('the teacher’s options reach each round, but not the names of players', () => {
  const options = [
    { name: 'who', label: 'Players', type: 'text', namesPlayers: true },
    { name: 'motto', label: 'Motto', type: 'text' },
  ];
  const variant = { ...wordList, options, players: 'rivals' };
  const room = started(['Ana'], { variant, list: { options: { who: 'Cy, Di', motto: 'Go' } } });
  expect(room.view('Ana').board).toMatchObject({ players: [], options: { who: '', motto: 'Go' } });
  expect(room.projector().settings.options.motto).toBe('Go');
});

test('a variant draws from the host’s randomness', () => {
  const effect = ({ random }) => ({ chance: random.pick(['a', 'b']) + random.below(9) });
  const room = started(['Ana'], { variant: { ...wordList, effect } });
  room.host.random = { below: () => 7, pick: (items) => items.at(-1) };
  room.move('Ana', MISS);
  expect(room.view('Ana').board.chance).toBe('b7');
});

test.each([GIVE_UP, { kind: 'hint' }, { kind: 'letter', letter: 'w' }])(
  'the move %j leaves no trace if it could not be stored',
  (move) => {
    const room = started(['Ana', 'Ben'], { list: { hintOnRequest: true } });
    room.move('Ana', MISS);
    const stored = room.room;
    room.move('Ana', move);
    room.room = stored;
    room.move('Ana', { kind: 'letter', letter: 'v' });
    expect(room.view('Ana').board).toMatchObject({ state: 'playing', mistakes: 2, hint: '…' });
  },
);

test('each change is stored with its time, and gives the same room when read back', () => {
  const room = started(['Ana', 'Ben']);
  room.move('Ana', MISS);
  room.move('Ana', MISS);
  room.move('Ana', GIVE_UP);
  expect(room.wait(5).ok).toBe(true);
  room.teach('pause');
  expect([room.changes.length, room.room.revision]).toEqual([6, 6]);
  expect(room.view('Ana').board.turns).toHaveLength(1);
  expect(room.changes.reduce(applyChange, foundRoom(room.founding))).toEqual(room.room);
});

test('the markbook gets the first three wrong answers, cut short, and no letters', () => {
  const room = homework(['Ana']);
  const result = () => resultOfSeat(room.room.list, room.teacher().seats[0]).result;
  expect(result()).toMatchObject({ wrote: undefined, finishedAt: undefined });
  room.move('Ana', MISS);
  room.move('Ana', { kind: 'answer', text: 'a'.repeat(61) });
  room.solve('Ana', 3);
  expect(result().wrote.flat()).toEqual(['a'.repeat(60), 'wrong 0', 'wrong 1']);
  expect(result().finishedAt).toBe(room.host.now);
});
