import fc from 'fast-check';
import { characters, hasLetter, keyOf, LANGUAGES } from 'guess-the-word/engine';
import { newGame } from '../spec-helpers/play';

/** Mostly these letters, among those of other alphabets and anything else that can be typed. */
function listsOf(letters) {
  const awkward = [...'ßẞİıIǅĳﬁŉΐςªÅ -7ʼـ\u0301\u0308\u0327\u05b8\u064e\u0651\u200d'];
  const unit = fc.oneof(
    fc.constantFrom(...letters, ...letters.toUpperCase()),
    fc.constantFrom(...awkward, ...LANGUAGES.flatMap((other) => [...other.letters])),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  );
  return fc.array(fc.string({ unit, minLength: 1 }).filter(hasLetter), {
    minLength: 2,
    maxLength: 3,
  });
}

describe.each(LANGUAGES)('any list in $name', ({ code, letters }) => {
  it('is won by typing what the keys show, and they stay the same from word to word', () => {
    const property = fc.property(listsOf(letters), fc.boolean(), (words, strictAccents) => {
      const game = newGame(words, { language: code, settings: { strictAccents } });
      const keyboards = words.map(() => {
        const { keys, spelling } = game.start();
        const answer = characters(game.saved.round.word).filter(hasLetter);
        for (const { letter, label } of keys) {
          if (keyOf(letter, answer, spelling)) game.play({ kind: 'letter', letter: label });
        }
        expect(game.view).toMatchObject({ state: 'won', mistakes: 0, refusal: null });
        return keys;
      });
      expect(keyboards.slice(1)).toEqual(keyboards.slice(0, -1));
    });
    fc.assert(property, { seed: 3, numRuns: 20 });
  });
});
