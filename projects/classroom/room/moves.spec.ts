import { wordList } from 'guess-the-word/variants';
import { LIMITS } from '../index';
import { GIVE_UP, homework, MISS, NEXT, started } from '../spec-helpers/lesson';

test.each(['skip', 'next'])('a move is overtaken where the teacher’s %s came first', (command) => {
  const room = started(['Ana']);
  const late = room.numbered('Ana', MISS);
  room.teach(command);
  expect(room.act(late).receipt).toBe('overtaken');
});

test('a pupil is told which word they are on', () => {
  const [live, set] = [started(['Ana']), homework(['Ana'])];
  live.teach('skip');
  set.move('Ana', NEXT);
  const views = [live.view('Ana'), set.view('Ana')];
  expect(views.map(({ word }) => word)).toEqual([2, 2]);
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
  const { round } = room.seat('Ana').play.board;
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
  room.context.random = { below: () => 7, pick: (items) => items.at(-1) };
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

test('the markbook gets the first three wrong answers, cut short, and no letters', () => {
  const room = homework(['Ana']);
  room.move('Ana', MISS);
  room.move('Ana', { kind: 'answer', text: 'a'.repeat(61) });
  room.solve('Ana', 3);
  expect(room.marks.Ana[0].wrote).toEqual(['a'.repeat(60), 'wrong 0', 'wrong 1']);
  expect(room.seat('Ana').go.playedAt).toBe(room.context.now);
});
