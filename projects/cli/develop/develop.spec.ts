import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { Game, seededRandom, VariantError } from 'guess-the-word/engine';
import { replayRound } from 'guess-the-word/testing';
import { letterGrid, wheel } from 'guess-the-word/variants';
import { fileWith, hangman, newFolder } from '../spec-helpers/hangman';

/** Jest cannot import an ES module from a file. */
async function importModule(url) {
  const [{ text }] = buildSync({
    entryPoints: [new URL(url).pathname],
    format: 'cjs',
    write: false,
  }).outputFiles;
  const module = { exports: {} };
  new Function('module', text)(module);
  return module.exports;
}

test('what `new` writes plays with rows and passes `check`, and is never written over', async () => {
  const folder = join(newFolder(), 'my-game');
  const file = join(folder, 'my-game.mjs');
  expect((await hangman(['new', folder])).out).toContain('hangman check my-game.mjs');
  expect(readdirSync(folder)).toEqual([
    'jsconfig.json',
    'my-game.mjs',
    'my-game.spec.mjs',
    'package.json',
  ]);
  const played = await hangman(
    ['play', 'my-game', '--plugin', file, '--word', 'cat', '--json'],
    ['cot'],
    { importModule },
  );
  expect(played.json()[1].rows).toEqual([
    [
      { text: 'c', mark: 'right' },
      { text: 'o', mark: 'wrong' },
      { text: 't', mark: 'right' },
    ],
  ]);
  expect(await hangman(['check', file], [], { importModule })).toMatchObject({
    status: 0,
    err: '',
  });

  writeFileSync(file, 'mine');
  for (const name of [folder, 'My Game', 'classic'])
    expect((await hangman(['new', name])).status).toBe(2);
}, 30_000);

test('`check` ends with status 1 for a board that spells the answer', async () => {
  const file = fileWith(
    `export default {
    id: 'leaky', name: 'Leaky', summary: 'Tells all.', instructions: [],
    load: () => ({ words: ['banana', 'cherry'] }),
    deal: ({ entry }) => ({ ...entry, lives: 6, facts: { codes: [...entry.word].map((one) => one.charCodeAt(0)) } }),
    board: ({ facts }) => ({ rows: [facts.codes.map((code) => ({ text: String.fromCharCode(code), mark: 'fixed' }))] }),
  }`,
    'leaky.mjs',
  );
  const { status, out } = await hangman(['check', file], [], { importModule });
  expect(status).toBe(1);
  expect(out).toMatch(/✕ the view holds no secret[^]*view.rows/);
});

test('the terminal draws a grid with a sign for each mark', async () => {
  const { out } = await hangman('play letter-grid --word abbey', ['babes']);
  expect(out).toContain('B↔ A↔ B✓ E✓ S✕\n_  _  _  _  _');
  expect(out).toContain('A↔ B✓ C  D  E✓');
});

test.each([
  [
    'Error: x\n    at Object.deal (http://127.0.0.1:8080/served-plugins/0/my-game.mjs:12:9)',
    'x (my-game.mjs, line 12)',
  ],
  [
    'deal@https://school.example/plugins/mine.js:3:1\nrun@https://school.example/main.js:1:2',
    'x (mine.js, line 3)',
  ],
  ['Error: x\n    at deal (file:///games/my-game.mjs?9f2c:7:5)', 'x (my-game.mjs, line 7)'],
  ['Error: x\n    at parse (file:///app/node_modules/valibot/dist/index.mjs:7:5)', 'x'],
])('a hook’s error names its own file and line: %#', (stack, reason) => {
  const { message } = new VariantError('mine', 'deal()', Object.assign(new Error('x'), { stack }));
  expect(message).toBe(`The variant “mine” failed in deal(): ${reason}`);
});

test('a replay judges by the variant as it is now, and keeps what was drawn', async () => {
  function roundOf(variant, ...moves) {
    const words = { entries: [{ word: 'abbey', hint: null }], language: 'en', own: true };
    const game = new Game({ variant, words, random: seededRandom(5), now: () => new Date() });
    game.start();
    return [moves.map((move) => game.play(move)).at(-1), game.saved.round];
  }
  const [spun, spin] = roundOf(
    wheel,
    { kind: 'action', action: 'spin' },
    { kind: 'letter', letter: 'b' },
  );
  expect((await replayRound(wheel, spin)).at(-1)).toMatchObject({
    mask: spun.mask,
    score: spun.score,
  });
  const [, tried] = roundOf(letterGrid, { kind: 'answer', text: 'babes' });
  const [harder] = await replayRound({ ...letterGrid, effect: () => ({ lives: -1 }) }, tried);
  expect(harder.livesLeft).toBe(4);
});
