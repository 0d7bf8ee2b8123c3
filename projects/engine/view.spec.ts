import { barredLetters } from 'guess-the-word/engine';
import { dealt, newGame, play, sample, worded } from './spec-helpers/play';

const offering = (...actions) => ({ variant: sample({ actions }) });

it('gives Enter the first action that is left, and then one that says why it is not', () => {
  const prompted = (id) => ({ id, label: id, enterPrompt: `Enter for ${id}` });
  const game = dealt('cat', offering({ id: 'other', label: 'Other' }, ...['a', 'b'].map(prompted)));
  expect(game.view.enterAction).toMatchObject({ id: 'a', available: true });
  expect(play(game, ':a').enterAction).toMatchObject({ id: 'b', available: true });
  expect(play(game, ':b').enterAction).toMatchObject({ id: 'a', available: false });
  expect(dealt('cat', offering({ id: 'other', label: 'Other' })).view.enterAction).toBeNull();
});

it.each([
  [':nothing', 'You used Nothing.'],
  [':bonus', 'You used Bonus.'],
  [':both', 'Both showed 1 letter.'],
  [':empty', 'Empty showed 0 letters.'],
  [':lucky', 'Lucky showed 1 letter.'],
])('tells what %s did', (line, message) => {
  const effect = () => ({ points: 1 });
  const input = offering(
    { id: 'nothing', label: 'Nothing' },
    { id: 'bonus', label: 'Bonus', letters: () => [], effect },
    { id: 'both', label: 'Both', letters: () => ['c'], effect },
    { id: 'empty', label: 'Empty', letters: () => [] },
    { id: 'lucky', label: 'Lucky', letters: () => ['c'], faces: [{ value: 1, label: 'One' }] },
  );
  expect(play(dealt('cat', input), line).message).toBe(message);
});

it('shows a variant’s sentence and what was drawn only while they are the latest news', () => {
  const variant = sample({ effect: () => ({ chance: 7 }), describe: () => 'A move.' });
  const game = dealt('cat', { variant });
  expect(worded(game.view)).toMatchObject({ message: '', chance: null });
  expect(play(game, 'c')).toMatchObject({ message: 'A move.', chance: 7 });
  expect(play(game, ':reveal')).toMatchObject({ message: '', chance: null });
});

it('shows the points of each move that had any', () => {
  const variant = sample({ effect: ({ filled }) => ({ points: filled.length }) });
  const { turns } = play(dealt('banana', { variant }), 'a', 'x');
  expect(turns.map(({ points }) => points)).toEqual([3, undefined]);
});

it('holds a hint back only where it is on request, and only until the round ends', () => {
  expect(dealt('cat').view.isHintShown).toBe(true);
  const game = newGame(['cat'], { settings: { hintOnRequest: true } });
  expect([game.start().isHintShown, play(game, 'cat').isHintShown]).toEqual([false, true]);
});

it('calls a plain round neither whole-word only nor of the day', () => {
  expect(dealt('cat').view).toMatchObject({ wholeOnly: false, isOfDay: false });
});

it('bars only the unused letters that the variant refuses', () => {
  const refuse = ({ letter }, { turns }) => (turns[0] && 'ae'.includes(letter) ? 'No.' : undefined);
  const variant = sample({ refuse });
  expect(barredLetters(play(dealt('cat', { variant }), 'a'), variant)).toEqual({ e: 'No.' });
});
