import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const EXAMPLE = 'buy-a-vowel.mjs';
export const TIMED_EXAMPLE = 'against-the-clock.mjs';
export const TEAM_EXAMPLE = 'all-together.mjs';

export const newFolder = () => mkdtempSync(join(tmpdir(), 'guess-the-word-'));
export const packageIn = (folder: string) => join(folder, 'node_modules', 'guess-the-word');
export const commandIn = (folder: string) => join(folder, 'node_modules', '.bin', 'hangman');

/** Runs a program to its end, and gives what it printed. Throws if it fails. */
export function execute(cwd: string, [program, ...args]: string[], input = ''): string {
  const { status, stdout, stderr, error } = spawnSync(program!, args, {
    cwd,
    input,
    encoding: 'utf8',
  });
  if (status === 0) return stdout;
  throw new Error(`${program} ${args.join(' ')} failed:\n${error ?? stdout + stderr}`);
}

export function install(folder: string): void {
  // Packing runs `prepare`, which builds everything.
  execute('.', ['npm', 'pack', '--pack-destination', folder]);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  execute(folder, ['npm', 'install', '--no-audit', '--no-fund', `./${tarball}`]);
  cpSync('examples', folder, { recursive: true });
}
