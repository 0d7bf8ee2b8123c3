import fc from 'fast-check';
import { Coach, positionOfMask } from 'guess-the-word/solver';
import { LetterChain } from './hunch/letter-chain';
import { Pattern } from './hunch/pattern';
import { spellOut } from './hunch/spell-out';
import { ENGLISH, lists, maskOf } from './spec-helpers/brute-force';

const VERBS = ['walk', 'talk', 'milk', 'sulk', 'jump', 'pump', 'park', 'bark'];
const WORDS = [...VERBS, ...VERBS.slice(1).map((verb) => `${verb}ing`), 'sun', 'flower'];
const coach = new Coach(WORDS, ENGLISH);

it.each([
  ['a suffix', '_alking', 't', 'w'],
  ['a compound', 'sunflo_er', '', 'w'],
  ['common spelling', 'zoomi_g', '', 'n'],
  ['each word of a phrase', 'sun-_ump flower', '', 'j'],
  ['a listed word', 'mi_k', '', 'l'],
])('guesses by %s', (_, mask, missed, letter) => {
  expect(coach.guess(positionOfMask(mask, missed))).toMatchObject({ isGuess: true, letter });
});

it('advises while the list lasts, and then says that it guesses', () => {
  expect(coach.suggest(positionOfMask('mi_k'))).not.toHaveProperty('isGuess');
  expect(coach.suggest(positionOfMask('zoomi_g'))).toMatchObject({ isGuess: true, candidates: 0 });
  expect(coach.suggest(positionOfMask('milk'))).toMatchObject({ code: 'nothing-hidden' });
});

it('does not spell out a whole answer that was wrong', () => {
  const position = { ...positionOfMask('mi_k'), wrongAnswers: ['MILK'] };
  expect(coach.guess(position).letter).not.toBe('l');
});

it.each([
  ['ru', ['кошка', 'мошка', 'ложка', 'мышка'], 'пу_ка', 'ш'],
  ['ko', ['학교', '학생', '학년'], 'ㅎ_ㄱㅂㅜ', 'ㅏ'],
  ['hi', ['कमल', 'कमरा', 'कमी'], 'क_ज़ोर', 'म'],
])('learns from a list in %s', (language, words, mask, letter) => {
  const foreign = new Coach(words, { language, strictAccents: false });
  expect(foreign.guess(positionOfMask(mask))).toMatchObject({ letter, candidates: 0 });
});

it('copes with thousands of letters, and with a mask of thousands of slots', () => {
  const words = Array.from({ length: 2000 }, (_, at) => String.fromCodePoint(0x4e00 + at, 0x5b57));
  expect(new Coach(words, ENGLISH).guess(positionOfMask('___')).letter).toBe('字');
  expect(coach.guess(positionOfMask('_'.repeat(5000)))).toMatchObject({ isGuess: true });
});

it('has an untried letter for any list and mask, until the alphabet ends', () => {
  const tries = fc.subarray([...'abcdexyz']);
  fc.assert(
    fc.property(
      lists('abcde', 20),
      fc.stringMatching(/^[a-z]{1,9}$/),
      tries,
      (words, word, tried) => {
        const mask = maskOf(word, tried);
        fc.pre(mask.includes('_'));
        const position = positionOfMask(mask, tried.filter((l) => !word.includes(l)).join(''));
        const { letter, hitChance } = new Coach(words, ENGLISH).guess(position);
        expect(tried).not.toContain(letter);
        expect(hitChance > 0 && hitChance <= 1).toBe(true);
      },
    ),
    { seed: 1, numRuns: 25 },
  );
  expect(new Coach([], ENGLISH).guess(positionOfMask('__')).letter).toMatch(/^[a-z]$/);
  const spent = positionOfMask('a_', 'bcdefghijklmnopqrstuvwxyz');
  expect(coach.guess(spent)).toMatchObject({ code: 'no-letter-left' });
});

it('proposes spellings whose weights are their chances under the chain', () => {
  const chain = new LetterChain(['\x01\x02', '\x01\x02\x02', '\x02\x01\x03'], 4);
  const steps = chain.newSteps();
  const proposed = new Map();
  spellOut(chain, new Pattern([0, 2, 0], [1, 3], 4), 1e6, (word, weight) =>
    proposed.set(word, weight),
  );

  expect(proposed.size).toBe(4);
  for (const [word, weight] of proposed) {
    let [context, chance] = [chain.start, 1];
    for (const letter of Buffer.from(`${word}\0`)) {
      chain.follow(context, steps);
      expect(steps.chances.reduce((sum, each) => sum + each)).toBeCloseTo(1);
      chance *= steps.chances[letter];
      context = steps.contexts[letter];
    }
    expect(weight / chance).toBeCloseTo(1);
  }
});

it('rates unseen words as it would play each alone, and learns nothing from them', () => {
  const unseen = ['walking', 'sunflower', 'jazz', 'fuzz', 'sun-park', 'ёж'];
  const missesAlone = (word) => {
    const tried = [];
    for (;;) {
      const missed = tried.filter((letter) => !word.includes(letter));
      const mask = word.replace(/\p{L}/gu, (letter) => (tried.includes(letter) ? letter : '_'));
      if (mask === word || missed.length === 6) return missed.length;
      tried.push(new Coach(WORDS, ENGLISH).guess(positionOfMask(mask, missed.join(''))).letter);
    }
  };
  const rating = coach.rate({ unseen: [...unseen, 'jazz', '300'] });
  expect(rating.ratings.map(({ misses }) => misses)).toEqual(unseen.map(missesAlone));
  expect(rating).toMatchObject({ words: 6, won: 3, proven: false });
  expect([coach.knows('jazz'), coach.knows('WALK')]).toEqual([false, true]);
});
