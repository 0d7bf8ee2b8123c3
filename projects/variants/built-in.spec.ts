import { checkVariant } from 'guess-the-word/engine';
import { builtInVariants } from 'guess-the-word/variants';

it('keeps the ids, which name routes, commands and saved data', () => {
  const ids = builtInVariants.map(({ id }) => id);
  expect(ids).toEqual([
    'classic',
    'word-list',
    'movies',
    'evil',
    'daily',
    'wheel',
    'spelling',
    'letter-grid',
  ]);
});

it('holds each to what a plug-in must be, and each tells the player its rules', () => {
  for (const variant of builtInVariants) {
    expect(checkVariant(variant).instructions).not.toEqual([]);
  }
});

it('marks the options that put a player’s own list away', () => {
  const marked = builtInVariants.flatMap(({ id, options }) =>
    options.filter(({ choosesWords }) => choosesWords).map(({ name }) => `${id} ${name}`),
  );
  expect(marked).toEqual([
    'classic big-dictionary',
    'word-list pack',
    'movies pack',
    'spelling pack',
    'letter-grid length',
  ]);
});
