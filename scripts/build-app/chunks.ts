import { readFileSync, rmSync } from 'node:fs';
import type { Metafile } from 'esbuild';

export const SITE = 'dist/app';

/** The built scripts, by file name. */
export type Chunks = ReadonlyMap<string, { sources: string[]; imports: string[] }>;

/** Reads the build's report, and takes it out of the site. */
export function takeChunks(): Chunks {
  const { outputs }: Metafile = JSON.parse(readFileSync(`${SITE}/stats.json`, 'utf8'));
  rmSync(`${SITE}/stats.json`);
  const scripts = Object.entries(outputs).filter(([file]) => file.endsWith('.js'));
  return new Map(
    scripts.map(([file, { inputs, imports }]) => [
      file,
      {
        sources: Object.keys(inputs).filter((source) => inputs[source]!.bytesInOutput > 0),
        imports: imports.flatMap(({ kind, path }) => (kind === 'import-statement' ? path : [])),
      },
    ]),
  );
}
