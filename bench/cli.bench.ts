import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { median, report } from './report';

const RUNS = 61;
const PROMPT = 'Guess a letter';
// Settings such as NODE_EXTRA_CA_CERTS slow every start of Node, and would flatter the ratio.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')),
);

/** Milliseconds from starting Node until it prints the prompt or, without one, until it ends. */
async function time(args: string[], prompt?: string): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { env });
  let output = '';
  let promptAt: number | undefined;
  child.stdout.on('data', (chunk) => {
    output += chunk;
    if (!prompt || !output.includes(prompt)) return;
    promptAt ??= performance.now();
    child.stdin.end();
  });
  await once(child, 'close');
  if (prompt && !promptAt) throw new Error(`No prompt came:\n${output}`);
  return (promptAt ?? performance.now()) - start;
}

execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build-cli.ts'], { stdio: 'inherit' });

const bare: number[] = [];
const game: number[] = [];
// In turns, so that a busy moment slows both alike.
for (let run = 0; run < RUNS; run++) {
  bare.push(await time(['-e', '0']));
  game.push(await time(['dist/cli/hangman.cjs', 'play', 'classic'], PROMPT));
}

report({
  what: 'hangman play classic to its first prompt, against node -e 0',
  value: median(game) / median(bare),
  detail: `${median(game).toFixed(1)} ms against ${median(bare).toFixed(1)} ms, medians of ${RUNS}`,
  atMost: 3.5,
});
