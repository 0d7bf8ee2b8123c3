import fc from 'fast-check';
import { guessOf, hasLetter, keyOf, LANGUAGES, slotsOf } from 'guess-the-word/engine';
import { newGame } from '../spec-helpers/play';

const AWKWARD = [...'ßẞİıIǅĳﬁŉΐςªÅ -7ʼـكک닭ि्\u0301\u0308\u0327\u05b8\u064e\u0651\u200d'];

/** Mostly these letters, among those of other alphabets and anything else that can be typed. */
function listsOf(letters) {
  const unit = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...letters, ...letters.toUpperCase()) },
    { weight: 3, arbitrary: fc.constantFrom(...AWKWARD) },
    fc.constantFrom(...LANGUAGES.flatMap((other) => [...other.letters])),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  );
  const word = fc.string({ unit, minLength: 1, maxLength: 5 }).filter(hasLetter);
  return fc.array(word, { minLength: 2, maxLength: 2 });
}

/** What arrives when a key is meant, given the key and a slot that it fills. */
const WAYS_TO_TYPE = {
  key: ({ label }) => label,
  'dead key': ({ letter }) => letter.normalize('NFD'),
  'input method': (_, slot) => slot,
};

describe.each(LANGUAGES)('any list in $name', ({ code, letters }) => {
  it('is won with the keys shown, however they are typed, and they stay the same', () => {
    const ways = fc.constantFrom(...Object.keys(WAYS_TO_TYPE));
    const property = fc.property(listsOf(letters), fc.boolean(), ways, (words, strict, way) => {
      const game = newGame(words, { language: code, settings: { strictAccents: strict } });
      const [first, second] = words.map(() => {
        const { keys, spelling, wholeOnly } = game.start();
        const { word } = game.saved.round;
        const keyboard = keys.map(({ letter }) => letter);
        if (wholeOnly) game.play(guessOf(word));
        for (const key of keys) {
          const slot = slotsOf(word).find((one) => keyOf(one, keyboard, spelling) === key.letter);
          if (slot) game.play(guessOf(WAYS_TO_TYPE[way](key, slot)));
        }
        expect(game.view).toMatchObject({ state: 'won', mistakes: 0, refusal: null });
        return keyboard;
      });
      expect(first).toEqual(second);
      expect(first.length).toBeLessThanOrEqual(82);
    });
    const seed = LANGUAGES.findIndex((language) => language.code === code);
    fc.assert(property, { seed, numRuns: Number(process.env['RUNS'] ?? 8) });
  });
});
