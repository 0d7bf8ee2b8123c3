// The games of `saved-games-1.json` were saved by version 1, under its rules for letters and spelling.
import { classic, spelling, wordList } from 'guess-the-word/variants';
import { newGame, play } from '../engine/spec-helpers/play';
import savedGames from './fixtures/saved-games-1.json';

function resumed(name, variant) {
  const saved = savedGames[name];
  const { word, spelling } = saved.round;
  const game = newGame([word], { variant, saved, language: spelling.language });
  game.resume();
  return game;
}

it('keeps a win that would now be a wrong try', () => {
  expect(resumed('kindly-won', spelling).view).toMatchObject({ state: 'won', livesLeft: 3 });
});

it('keeps a wrong try that would now win, and marks the next by today’s rule', () => {
  const game = resumed('harshly-marked', spelling);
  expect(game.view).toMatchObject({ state: 'playing', livesLeft: 2 });
  expect(play(game, 'coeur')).toMatchObject({ state: 'won', livesLeft: 2 });
});

it('keeps notation that is already on the board, and takes its form', () => {
  const game = resumed('notation', wordList);
  expect(game.view.mask).toBe('_e_ ____, -e');
  expect(play(game, 'der Hund').state).toBe('won');
});

it.each([
  ['hamza', 8, 'سؤال'],
  ['ta-marbuta', 8, 'طائرة'],
  ['lithuanian', 9, 'nyga'],
])('%s can still be won, though its letters had other keys', (name, livesLeft, letters) => {
  expect(play(resumed(name, classic), ...letters)).toMatchObject({ state: 'won', livesLeft });
});
