import { seededRandom } from 'guess-the-word/engine';
import { draw } from './deck';
import { wordSet } from './spec-helpers/play';

/** Draws once from each of the lists, in turn. */
function drawFrom(lists, seed) {
  const random = seededRandom(seed);
  let deck = [];
  return lists.map((words) => {
    const drawn = draw(deck, wordSet([...words]).entries, random);
    deck = drawn.deck;
    return drawn.entry.word;
  });
}

const SEEDS = [...Array(40).keys()];

it('gives each word once a cycle, and never the same word twice running', () => {
  SEEDS.forEach((seed) => {
    const drawn = drawFrom(Array(12).fill('abcb'), seed).join('');
    const cycles = drawn.match(/.../g).map((cycle) => [...cycle].sort().join(''));
    expect(cycles).toEqual(['abc', 'abc', 'abc', 'abc']);
    expect(drawn).not.toMatch(/(.)\1/);
  });
});

it('repeats the only word', () => {
  expect(drawFrom(['a', 'a', 'a'], 1)).toEqual(['a', 'a', 'a']);
});

it('comes in every order', () => {
  const orders = SEEDS.map((seed) => drawFrom(Array(3).fill('abc'), seed).join());
  expect(new Set(orders).size).toBe(6);
});

it('keeps the place in one list while another is played', () => {
  SEEDS.forEach((seed) => {
    const drawn = drawFrom(['ab', 'x', 'x', 'ab', 'x', 'ab'], seed).join('');
    expect(['axxbxa', 'bxxaxb']).toContain(drawn);
  });
});

it('keeps the place in a list that gains a word', () => {
  SEEDS.forEach((seed) => expect(drawFrom(['ab', 'ab', 'abc'], seed)[2]).toBe('c'));
});
