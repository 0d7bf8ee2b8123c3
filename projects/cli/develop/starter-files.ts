const variant = (id: string, name: string) => `// @ts-check
/** @typedef {import('guess-the-word/engine').MarkedTile} Tile */

/** @param {import('guess-the-word/engine').RoundView} round */
const rowsOf = (round) => /** @type {Tile[][]} */ (round.facts['rows']);

/** @type {import('guess-the-word/engine').Variant} */
export default {
  id: '${id}',
  name: '${name}',
  summary: 'Name the animal, and see which letters were in the right place.',
  instructions: ['Write a word that fills the row. You have five tries.'],
  wholeAnswers: 'only',
  countsTries: true,

  // The words: a built-in pack, or your own as { words: ['cat', 'dog'] }.
  load: (options, { pack }) => pack('animals'),

  // A round of the next word. Its facts are what the player may know.
  deal: ({ entry }) => ({ ...entry, lives: 5, facts: { rows: [] } }),

  // A reason turns a try down at no cost.
  refuse(guess, { slots }) {
    const fits = guess.kind === 'answer' && [...guess.text].length === slots.length;
    return fits ? undefined : \`A try has \${slots.length} letters.\`;
  },

  // What a try changes. The marks are right, elsewhere, absent, wrong and fixed.
  effect({ guess, answer }, round) {
    if (guess.kind !== 'answer') return undefined;
    const wanted = [...answer.toLowerCase()];
    const row = [...guess.text.toLowerCase()].map((text, at) => ({
      text,
      mark: text === wanted[at] ? 'right' : 'wrong',
    }));
    return { facts: { rows: [...rowsOf(round), row] } };
  },

  board: (round) => ({ rows: rowsOf(round), isGrid: true }),
};
`;

const spec = (id: string) => `import { Game, seededRandom } from 'guess-the-word/engine';
import { conformanceChecks } from 'guess-the-word/testing';
import variant from './${id}.mjs';

test('a try is marked letter by letter', () => {
  const words = { entries: [{ word: 'cat', hint: null }], language: 'en' };
  const game = new Game({ variant, words, random: seededRandom(1), now: () => new Date() });
  game.start();
  const { rows } = game.play({ kind: 'answer', text: 'cot' });
  expect(rows[0].map(({ mark }) => mark)).toEqual(['right', 'wrong', 'right']);
});

test.each(conformanceChecks)('$name', ({ run }) => run(variant), 60_000);
`;

const asJson = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

/** By name. `libraries` is the folder in which the editor and jest find this package's. */
export function starterFiles(id: string, libraries: string): Record<string, string> {
  const name = id.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
  return {
    [`${id}.mjs`]: variant(id, name),
    [`${id}.spec.mjs`]: spec(id),
    'package.json': asJson({
      private: true,
      type: 'module',
      scripts: { test: 'node --experimental-vm-modules node_modules/jest/bin/jest.js' },
      devDependencies: { jest: '^30.0.0' },
      jest: { transform: {}, moduleNameMapper: { '^guess-the-word/(.*)$': `${libraries}/$1.js` } },
    }),
    'jsconfig.json': asJson({
      compilerOptions: {
        strict: true,
        target: 'es2023',
        module: 'preserve',
        skipLibCheck: true,
        paths: { 'guess-the-word/*': [`${libraries}/*.d.ts`] },
      },
      files: [`${id}.mjs`],
    }),
  };
}
