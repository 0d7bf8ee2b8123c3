import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { commandIn, EXAMPLE, execute, TEAM_EXAMPLE, TIMED_EXAMPLE } from './installation';

const LONGEST_STEP = 300_000;

const hangman = (folder: string, args: string, input?: string) =>
  execute(folder, [commandIn(folder), ...args.split(' ')], input);

export function checkPlay(folder: string): void {
  assert.match(hangman(folder, 'play classic --word CAT', 'c\na\nt\nn\n'), /YOU WIN/);
  writeFileSync(join(folder, 'words.csv'), 'word,hint\ndog,I bark!\n');
  assert.match(hangman(folder, 'play word-list --file words.csv', 'dog\n'), /I bark![^]*You win!/);
  assert.match(hangman(folder, 'play wheel --json', ':spin\n'), /"chance":(\d+|"bankrupt")/);
}

export function checkSolve(folder: string): void {
  assert.equal(JSON.parse(hangman(folder, 'solve ele_hant --json')).letter, 'p');
}

export function checkPlugin(folder: string): void {
  assert.match(hangman(folder, `variants --plugin ${EXAMPLE}`), /buy-a-vowel[^]*--lives/);
  const play = `play buy-a-vowel --plugin ${EXAMPLE} --word banana`;
  assert.match(hangman(folder, play, 'a\nn\na\nb\n'), /A vowel costs 2 points[^]*You win!/);
}

export function checkTeamPlugin(folder: string): void {
  const play = `play all-together --plugin ${TEAM_EXAMPLE} --word banana --names Ada,Ben --json`;
  const lines = hangman(folder, play, 'a\n:life\nbanana\n').trim().split('\n');
  const [, earned, bought, ended] = lines.map((line) => JSON.parse(line));
  assert.deepEqual([earned.score, earned.players[1].hasTurn], [3, true]);
  assert.deepEqual([bought.score, bought.livesLeft], [0, earned.livesLeft + 1]);
  assert.equal(ended.state, 'won');
}

/** Nothing is typed, so only the command itself can end the round. */
export async function checkTimedPlugin(folder: string): Promise<void> {
  const play = `play against-the-clock --plugin ${TIMED_EXAMPLE} --time-scale 0.01 --json`;
  const game = start(folder, play);
  try {
    assert.equal(JSON.parse(await game.nextLine()).state, 'playing');
    assert.match(await game.nextLine(), /"state":"lost".*Time is up/);
  } finally {
    game.stop();
  }
}

export async function checkServe(folder: string): Promise<void> {
  await whileServing(folder, async (url) => {
    const page = await (await fetch(url)).text();
    const script = /src="(main[^"]*\.js)"/.exec(page)?.[1];
    assert(script, 'The page names no script.');
    assert.match((await fetch(url + script)).headers.get('content-type') ?? '', /javascript/);
  });
}

export async function whileServing(
  folder: string,
  use: (url: string) => Promise<void>,
  plugin = EXAMPLE,
): Promise<void> {
  const server = start(folder, `serve --quiet --port 0 --plugin ${plugin}`);
  try {
    const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(await server.nextLine())?.[0];
    assert(url, 'The server did not start.');
    await use(url);
  } finally {
    server.stop();
  }
}

function start(folder: string, args: string) {
  const child = spawn(commandIn(folder), args.split(' '), {
    cwd: folder,
    stdio: ['pipe', 'pipe', 'inherit'],
    timeout: LONGEST_STEP,
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { nextLine: async () => String((await lines.next()).value), stop: () => child.kill() };
}

/** The example is a variant that only the server has. */
export async function checkClass(folder: string): Promise<void> {
  writeFileSync(join(folder, 'words.txt'), 'dog\n');
  await whileServing(folder, async (url) => {
    function run(args: string, input?: string) {
      const command = [commandIn(folder), ...args.split(' '), '--server', url, '--json'];
      return JSON.parse(execute(folder, command, input).trim().split('\n').at(-1)!);
    }
    const { code, key } = run('assign --file words.txt --lang en --variant buy-a-vowel');
    assert.equal(run(`join ${code} --name Ana`, 'z\nd\ng\ndog\n').state, 'won');
    assert.deepEqual(run(`results ${code} --key ${key}`), {
      pupils: [{ name: 'Ana', marks: { dog: 1 } }],
    });
  });
}
