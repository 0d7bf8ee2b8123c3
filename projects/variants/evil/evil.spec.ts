import fc from 'fast-check';
import { checkVariant } from 'guess-the-word/engine';
import { Adversary, Coach, positionOfRound } from 'guess-the-word/solver';
import { dealt, newGame, play, throughJson } from '../../engine/spec-helpers/play';
import { ENGLISH, lists } from '../../solver/spec-helpers/brute-force';
import { crowdedList } from '../../solver/spec-helpers/crowded-list';
import { start } from '../spec-helpers/start';
import { evil } from './evil';

function startEvil(words, input = {}) {
  const game = newGame(words, { variant: evil, ...input });
  game.start();
  return game;
}

it('is a sound variant, which picks a length itself unless told', () => {
  expect(checkVariant(evil).id).toBe('evil');
  expect(evil.instructions.join(' ')).toContain('No word is chosen.');
  expect(startEvil(['cat']).view.options).toEqual({ length: 'any' });
});

it('shows no photo, which would be of a word that it may leave', () => {
  const entries = ['cat', 'dog'].map((word) => ({ word, hint: null, photo: `${word}.jpg` }));
  const { state, photo } = startEvil([], { words: { entries, language: 'en' } }).view;
  expect([state, photo]).toEqual(['playing', null]);
});

it('never lies: the last word, fixed from the start, would have given the same round', () => {
  const word = fc.string({ unit: fc.constantFrom(...'aAbcdeéж- '), minLength: 3, maxLength: 4 });
  const words = fc.array(
    word.filter((text) => /\p{L}/u.test(text)),
    { minLength: 1, maxLength: 60, size: 'max' },
  );
  const guesses = fc.shuffledSubarray([...'abcdez'], { minLength: 1 });
  fc.assert(
    fc.property(words, guesses, fc.nat(), (list, letters, seed) => {
      const settings = { lives: 4 };
      const game = startEvil(list, { seed, settings });
      const told = ({ mask, livesLeft, state }) => [mask, livesLeft, state];
      const answers = letters.map((letter) => told(play(game, letter)));
      const { answer } = play(game, ':reveal');

      expect(list).toContain(answer);
      const honest = dealt(answer, { settings });
      expect(letters.map((letter) => told(play(honest, letter)))).toEqual(answers);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('looks ahead, and keeps a small family of rhymes over a larger one that is easy', () => {
  const easy = ['ebc', 'ecd', 'edb', 'ecb', 'ebd'];
  const game = startEvil([...easy, 'fat', 'hat', 'mat', 'pat'], { settings: { lives: 9 } });
  expect(play(game, 'a').mask).toBe('_a_');
});

it('takes the last life as soon as it can', () => {
  const game = startEvil(['bat', 'cat', 'hat', 'dog'], { settings: { lives: 1 } });
  expect(play(game, 'a')).toMatchObject({ state: 'lost', answer: 'dog' });
});

describe('on a list of the player’s own, loses to the coach', () => {
  function coached(words) {
    const game = startEvil(words);
    const coach = new Coach(words, ENGLISH);
    while (game.view.state === 'playing' && !game.view.refusal) {
      play(game, coach.advise(positionOfRound(game.view), { budget: 0 }).letter);
    }
    return game.view;
  }

  it('with one life left, where the list is small', () => {
    fc.assert(
      fc.property(lists('abcdefg', 30), (words) => {
        expect(coached(words)).toMatchObject({ state: 'won', livesLeft: 1 });
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('where it is too large to search', () => expect(coached(crowdedList(600)).state).toBe('won'));
});

it('counts only letters in a length, and each word once', () => {
  const game = startEvil(['wi-fi', 'wi-fi', 'hi-fi', 'house'], { options: { length: '4' } });
  expect(game.view.mask).toBe('__-__');
  expect(game.saved.round.secret.toSorted()).toEqual(['hi-fi', 'wi-fi']);
});

it.each(['', 'e'])('goes on from a save after “%s” just as it would have', (before) => {
  const words = crowdedList(50);
  const game = startEvil(words);
  for (const letter of before) play(game, letter);
  const resumed = newGame(words, { variant: evil, saved: throughJson(game.saved) });
  expect(play(resumed, ...'tao').turns).toEqual(play(game, ...'tao').turns);
});

it('calls a first guess a miss if only words of another length have its key', () => {
  const game = startEvil(['wi-fi', 'hi-fi', 'жук'], { options: { length: '4' } });
  expect(play(game, 'ж')).toMatchObject({ mask: '__-__', mistakes: 1, refusal: null });
  expect(game.saved.round.turns[0].outcome.response.secret).toHaveLength(2);
});

it('takes letters only, and draws from no deck', () => {
  expect(play(startEvil(['cat']), 'cat').refusal.code).toBe('letters-only');
  expect(evil.ignoresDeck).toBe(true);
});

it('gives the dictionary its proven lives, which a quick search would not find', async () => {
  const { view, saved } = await start(evil, { options: { length: '5' } });
  expect(view.lives).toBeLessThan(new Adversary(saved.round.secret, ENGLISH).livesToWin());
});
