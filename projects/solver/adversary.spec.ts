import fc from 'fast-check';
import { Adversary } from 'guess-the-word/solver';
import { ENGLISH, familiesOf, fewestLives, greedyMisses, lists } from './spec-helpers/brute-force';

const small = lists('abcdef', 16);

it('finds the fewest lives that win every word', () => {
  fc.assert(
    fc.property(small, (words) => {
      expect(new Adversary(words, ENGLISH).livesToWin()).toBe(fewestLives(words));
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('picks what is worst for a greedy player, then for a perfect one, then a miss, then the largest', () => {
  const lives = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(small, fc.constantFrom(...'abcdefz'), lives, (list, letter, livesLeft) => {
      const rank = ({ words, cost }) =>
        Math.min(cost + greedyMisses(words), livesLeft) * 10_000 +
        Math.min(cost + fewestLives(words) - 1, livesLeft) * 1000 +
        cost * 100 +
        words.length;
      const families = familiesOf(list, letter);
      const most = Math.max(...families.map(rank));
      expect(
        families.filter((family) => rank(family) === most).map(({ words }) => words),
      ).toContainEqual(new Adversary(list, ENGLISH).worstFamily(letter, livesLeft));
    }),
    { seed: 1, numRuns: 100 },
  );
});

it('trusts proven lives over its own search, for all its words and for a family', () => {
  const [withA, without] = [
    ['bat', 'cat', 'hat'],
    ['bog', 'dog'],
  ];
  const words = [...withA, ...without];
  // Both families cost two lives, so the miss is kept unless it is known to be easier.
  expect(new Adversary(words, ENGLISH).worstFamily('a', 9)).toEqual(without);

  const nameOf = (list) => new Adversary(list, ENGLISH).fingerprint;
  const told = new Adversary(words, ENGLISH, undefined, {
    [nameOf(words)]: 7,
    [nameOf(without)]: 1,
  });
  expect(told.livesToWin()).toBe(7);
  expect(told.worstFamily('a', 9)).toEqual(withA);
});

it.each([[[]], [['cat', 'mouse']], [['wi-fi', 'mouse']]])('refuses the words %j', (words) => {
  expect(() => new Adversary(words, ENGLISH)).toThrow('one or more words, all of the same shape');
});
