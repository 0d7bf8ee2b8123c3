import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { fileWith, hangman, newFolder, recorder } from '../spec-helpers/hangman';

// Jest cannot import an ES module, and the examples import nothing.
const example = (name) =>
  new Function(readFileSync(`examples/${name}.mjs`, 'utf8').replace('export default', 'return'))();
const [timed, together] = ['against-the-clock', 'all-together'].map(example);

const withPlugin = (variant, flags, lines = [], changes = {}) =>
  hangman(`play ${variant.id} --word banana --plugin ${fileWith('')} ${flags}`.trim(), lines, {
    importModule: async () => ({ default: variant }),
    ...changes,
  });

describe('chance', () => {
  const WHEEL = 'play wheel --word banana --seed 1';

  test('--json gives what the latest move drew', async () => {
    const [start, spun, guessed] = (await hangman(`${WHEEL} --json`, [':spin', 'n'])).json();
    expect([start.chance, spun.chance, guessed.chance]).toEqual([null, expect.any(Number), null]);
    expect(guessed.score).toBe(2 * spun.chance);
  });

  test('Enter spins, and the face that was drawn is marked', async () => {
    const { out } = await hangman(WHEEL, ['']);
    expect(out).toMatch(/Press Enter to spin[^]*Bankrupt .*\[(\$[\d,]+)\][^]*Spin: \1\./);
  });
});

describe('players', () => {
  test('a semicolon parts two players, whose totals show from the second round on', async () => {
    const command = ['play', 'wheel', '--word', 'banana', '--seed', '1', '--players', 'Ann; Ben'];
    const { out } = await hangman(command, ['', 'n', 'banana', 'y']);
    expect(out).toMatch(/keeps (\$[\d,]+)\.[^]*Ann: \$0 \(total \1\) {3}► Ben: \$0 \(total \$0\)/);
  });

  test('a fifth player at the wheel is refused', async () => {
    expect(await hangman('play wheel --players 5')).toMatchObject({
      status: 2,
      err: expect.stringContaining('up to 4 players'),
    });
  });

  test('rivals share a round, each with their score', async () => {
    const { out } = await hangman('play wheel --word banana --seed 1 --players 2', [
      '',
      'x',
      'banana',
    ]);
    expect(out).toMatch(/► Player 1: \$0 {3}Player 2[^]*► Player 2[^]*Player 2 has won 1 round\./);
  });

  test('in other games they take a round each', async () => {
    const lines = (
      await hangman('play classic --word A --players Ann,Ben --json', ['a', ':new'])
    ).json();
    expect(lines.at(-1).players).toMatchObject([
      { name: 'Ann', won: 1, hasTurn: false },
      { name: 'Ben', won: 0, hasTurn: true },
    ]);
  });

  test('a team has a text option, and an action that repeats at a cost', async () => {
    const { out } = await withPlugin(together, '--team Cats', ['a', ':life', ':life']);
    expect(out).toMatch(/Team: Cats[^]*:life Buy a life \(costs 3\)[^]*remaining: 5[^]*costs more/);
  });

  test('a variant’s own --players stands in place of the command’s', async () => {
    const options = [{ name: 'players', label: 'Crowded', type: 'flag' }];
    const variant = {
      ...together,
      options,
      status: (round) => [`Crowded: ${round.options.players}`],
    };
    expect((await withPlugin(variant, '--players')).out).toContain('Crowded: true');
  });
});

describe('a time limit', () => {
  test('ends the round while the player is silent, and the next line is not lost', async () => {
    const [stdin, stdout] = [new PassThrough(), recorder()];
    let time = 0;
    const playing = withPlugin(timed, '--json', [], { stdin, stdout, now: () => new Date(time) });
    await once(stdout, 'text');
    time = 30_000;
    await once(stdout, 'text');
    stdin.end(':new\n');
    expect((await playing).json()).toMatchObject([
      { state: 'playing', deadline: 30_000 },
      { state: 'lost', deadline: null, message: expect.stringContaining('Time is up.') },
      { state: 'playing', deadline: 60_000 },
    ]);
  });

  test('can be lengthened, or turned off', async () => {
    expect((await withPlugin(timed, '--time-scale 1.5')).out).toContain('Time left: 45 s');
    expect((await withPlugin(timed, '--time-scale off --json')).json()[0].deadline).toBeNull();
  });
});

test('a plug-in brings its own translations, and is told of fields that nothing reads', async () => {
  const catalogueFolder = newFolder();
  writeFileSync(join(catalogueFolder, 'es.json'), '{}');
  const variant = { ...timed, onTick: () => 0 };
  expect(await withPlugin(variant, '--interface es', [], { catalogueFolder })).toMatchObject({
    out: expect.stringMatching(/Contra reloj[^]*:trade Cambiar una vida/),
    err: expect.stringMatching(/^warning: .*“onTick”/),
  });
});

describe('a plug-in keeps a name that the command took later', () => {
  const plain = {
    id: 'plain',
    name: 'Plain',
    summary: 'Nothing more.',
    instructions: [],
    load: () => ({ words: ['cat'] }),
    deal: ({ entry, options }) => ({ ...entry, lives: Object.values(options)[0] ?? 2 }),
  };

  test.each(['interface', 'players', 'time-scale'])('as the option %s', async (name) => {
    const options = [{ name, label: 'Lives', type: 'number', min: 1, max: 9, default: 1 }];
    const { json } = await withPlugin({ ...plain, options }, `--${name} 4 --json`);
    expect(json()[0].livesLeft).toBe(4);
  });

  test.each(['wheel', 'spelling'])('as the id %s', async (id) => {
    expect((await withPlugin({ ...plain, id }, '--json')).json()[0].livesLeft).toBe(2);
  });
});

test('one character of a longer word that has no keys costs nothing', async () => {
  const { json } = await hangman('play word-list --word 学校 --lang zh --json', ['学', '学校']);
  expect(json().at(-1)).toMatchObject({ state: 'won', livesLeft: 6 });
});

test('the coach suggests no letter that the rules refuse', async () => {
  const { json } = await hangman('play wheel --word banana --json', [':suggest']);
  expect(json()[1].message).toBe('A consonant needs a spin first.');
});
