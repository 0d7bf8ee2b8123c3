import { withAnswer, withMove } from './outbox';

const empty = { id: 's', code: 'C', token: 't', name: 'Ana', savedAt: 0, stored: 0, waiting: [] };
const move = (id) => ({ id, word: 1, move: { kind: 'letter', letter: id } });
const numbers = ({ waiting }) => waiting.map(({ id, number }) => [id, number]);
const two = withMove(withMove(empty, move('a'), 4), move('b'), 4);

test('a move that was sent keeps its number, whatever the server has stored since', () => {
  expect(numbers(withMove(two, move('c'), 5))).toEqual([
    ['a', 5],
    ['b', null],
    ['c', null],
  ]);
});

test('a refused move passes its number on, and a stored one does not', () => {
  expect(numbers(withAnswer(two, two.waiting[0], 4))).toEqual([['b', 5]]);
  expect(numbers(withAnswer(two, two.waiting[0], 5))).toEqual([['b', 6]]);
});

test('a tab that is behind neither drops a move nor takes a number again', () => {
  const answered = withAnswer(two, two.waiting[0], 5);
  expect(withAnswer(answered, two.waiting[0], 5)).toBe(answered);
  expect(numbers(withMove(withAnswer(answered, answered.waiting[0], 6), move('c'), 4))).toEqual([
    ['c', 7],
  ]);
});

test('a move that is ahead of a restored server goes again, under the number that it expects', () => {
  const behind = withAnswer(two, two.waiting[0], 1);
  expect(numbers(behind)).toEqual([
    ['a', 2],
    ['b', null],
  ]);
  expect(withAnswer(behind, two.waiting[0], 1)).toBe(behind);
});
