import { dealt, newGame, play, sample, throughJson, wordSet } from './spec-helpers/play';

const variant = sample({
  wholeAnswers: true,
  options: [{ name: 'hard', label: 'Hard', type: 'flag' }],
});
const hard = { options: { hard: true } };
const words = ['ant', 'bee', 'cow', 'dog', 'eel', 'fox'];

function redealt(game, list) {
  game.configure({ words: wordSet(list), ...hard });
  return game.redeal();
}

describe('before the first guess', () => {
  it.each([1, 2, 3])('new options apply at once, to the same word (seed %i)', (seed) => {
    const game = newGame(words, { variant, seed });
    game.start();
    play(game, ':reveal');
    game.start();
    const { round, match } = game.saved;
    expect(redealt(game, words)).toMatchObject(hard);
    expect(game.saved).toMatchObject({ round: { word: round.word }, match: { deck: match.deck } });
  });

  it('a new list gives its own word', () => {
    expect(redealt(dealt('cat', { variant }), ['zebra']).mask).toBe('_____');
  });

  it.each([
    [true, 'cat', true],
    [true, 'dog', false],
    [false, 'cat', false],
  ])('with the coach’s help %s, a round of %s counts as helped: %s', (helped, word, assisted) => {
    const game = dealt('cat', { variant });
    if (helped) game.markAssisted();
    expect(redealt(game, [word]).match.assisted).toBe(assisted);
  });

  it('a reload with other options deals again, and one with the same does not', () => {
    const game = dealt('cat', { variant });
    const resumed = (input) =>
      newGame(['cat'], { variant, seed: 2, saved: throughJson(game.saved), ...input }).resume();
    expect(resumed(hard)).toMatchObject(hard);
    expect(resumed({})).toEqual(game.view);
  });
});

it.each([
  ['after a guess', {}, ['c'], ['zebra']],
  ['after giving up', {}, [':reveal'], ['zebra']],
  ['in a run of each word once', { eachWordOnce: true }, [], ['zebra']],
  ['where the new list has no word', {}, [], ['300']],
])('the round stays %s', (_, settings, moves, list) => {
  const game = dealt('cat', { variant, settings });
  const { id, mask } = play(game, ...moves);
  expect(redealt(game, list)).toMatchObject({ id, mask, options: { hard: false } });
});
