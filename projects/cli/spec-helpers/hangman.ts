import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { run } from '../run';

const root = mkdtempSync(join(tmpdir(), 'hangman-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(root, 'case-'));

export function fileWith(content, name = 'words.txt') {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

export function recorder(properties = {}) {
  const stream = new Writable({
    write(chunk, _, done) {
      stream['text'] += chunk;
      stream.emit('text');
      done();
    },
  });
  return Object.assign(stream, { text: '' }, properties);
}

function runtimeWith(lines = [], changes = {}) {
  return {
    stdin: Readable.from([lines.map((line) => `${line}\n`).join('')]),
    stdout: recorder(),
    stderr: recorder(),
    env: { HANGMAN_HOME: newFolder() },
    now: () => new Date(2027, 0, 31, 12),
    onInterrupt: () => undefined,
    idle: new Promise(() => undefined),
    appFolder: root,
    catalogueFolder: join(root, 'catalogues'),
    ...changes,
  };
}

/** Runs the command in this process. `args` is an array, or a text to split at spaces. */
export async function hangman(args, lines = [], changes = {}) {
  const runtime = runtimeWith(lines, changes);
  const status = await run(Array.isArray(args) ? args : args.split(' '), runtime);
  return {
    status,
    out: runtime.stdout.text,
    err: runtime.stderr.text,
    json: () =>
      runtime.stdout.text
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}
