import fc from 'fast-check';
import { positionOfMask } from './position';
import { ENGLISH, lists, maskOf } from './spec-helpers/brute-force';
import { WordIndex } from './word-index';

it('finds the same words as a plain filter', () => {
  const guesses = fc.subarray([...'abcdez'], { maxLength: 3 });
  fc.assert(
    fc.property(lists('abcde', 130), guesses, (words, tried) => {
      const mask = maskOf(words[0], tried);
      fc.pre(mask.includes('_'));
      const position = positionOfMask(mask, tried.filter((l) => !mask.includes(l)).join(''));
      const fitting = words.filter((word) => maskOf(word, tried) === mask);
      const index = new WordIndex([...words, 'other'], ENGLISH);

      expect(Array.from(index.candidates(position).ids, (id) => words[id])).toEqual(fitting);
    }),
    { seed: 1 },
  );
});
