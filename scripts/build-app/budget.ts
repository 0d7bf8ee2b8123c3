import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SITE, type Chunks } from './chunks';

export const BUDGET_KB = 175;

/** The most that a game loads besides its board. e2e/download.spec.ts asks a browser too. */
const ON_THE_WAY = [
  'features/play/play-page',
  'shared/board/wheel',
  'shared/board/players',
  'shared/board/clock',
].map((file) => `src/app/${file}.ts`);
const BOARD = /^src\/app\/shared\/(board|classic)\/(.+\/)?(?!own-)\w+-board\.ts$/;

const read = (file: string) => readFileSync(`${SITE}/${file}`, 'utf8');

/**
 * Gzipped script and style before the first guess, in kB, for each board. Angular's own "initial"
 * figure leaves out what is loaded on the way.
 */
export function kilobytesByBoard(chunks: Chunks): [board: string, kB: number][] {
  const chunkOf = (source: string) => {
    const found = [...chunks].find(([, { sources }]) => sources.includes(source));
    if (!found) throw new Error(`No script holds ${source}.`);
    return found[0];
  };
  const initial = [...read('index.html').matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)];
  const boards = [...chunks.values()].flatMap(({ sources }) =>
    sources.filter((s) => BOARD.test(s)),
  );
  if (boards.length === 0) throw new Error('No script holds a board.');

  return boards.map((board) => {
    const needed = new Set([
      ...initial.map(([, file]) => file!),
      ...[...ON_THE_WAY, board].map(chunkOf),
    ]);
    for (const file of needed) for (const next of chunks.get(file)?.imports ?? []) needed.add(next);
    const bytes = [...needed].reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
    return [basename(board, '.ts'), bytes / 1000];
  });
}
