import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

/**
 * By the Dockerfile's own npm commands, outside a container: those of its first stage in a clean
 * copy of the project, and those of its second in `folder`.
 */
export function install(folder: string): void {
  const [, building, running] = readFileSync('Dockerfile', 'utf8').split(/^FROM .*$/m);
  function runSteps(stage: string, cwd: string): void {
    for (const [, step] of stage.matchAll(/^RUN (npm .*)$/gm)) execute(cwd, ['sh', '-c', step!]);
  }

  const source = join(folder, 'source');
  const ignored = readFileSync('.dockerignore', 'utf8').split('\n');
  cpSync('.', source, { recursive: true, filter: (path) => !ignored.includes(path) });
  // Packing runs `prepare`, which builds everything.
  runSteps(building!, source);
  const tarball = readdirSync(source).find((name) => name.endsWith('.tgz'))!;
  cpSync(join(source, tarball), join(folder, tarball));
  rmSync(source, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  runSteps(running!, folder);
  cpSync('examples', folder, { recursive: true });
}
