import { mkdirSync, readFileSync, renameSync } from 'node:fs';
import type { Metafile } from 'esbuild';

export const SITE = 'dist/app';
const REPORT = '.cache/app-stats.json';
const WORD_DATA = /^projects\/variants\/.*(\/(data|packs)\/|\.json$)/;

/** The built scripts, by file name. */
export type Chunks = ReadonlyMap<string, { sources: string[] }>;

/** The build writes its report into the site, where it does not belong. */
export function putReportAway(): void {
  mkdirSync('.cache', { recursive: true });
  renameSync(`${SITE}/stats.json`, REPORT);
}

export function readChunks(): Chunks {
  const { outputs }: Metafile = JSON.parse(readFileSync(REPORT, 'utf8'));
  const scripts = Object.entries(outputs).filter(([file]) => file.endsWith('.js'));
  return new Map(
    scripts.map(([file, { inputs }]) => [
      file,
      {
        sources: Object.keys(inputs).filter((source) => inputs[source]!.bytesInOutput > 0),
      },
    ]),
  );
}

/** The scripts that hold nothing but words. */
export function wordDataChunks(): string[] {
  return [...readChunks()].flatMap(([file, { sources }]) =>
    sources.length > 0 && sources.every((source) => WORD_DATA.test(source)) ? file : [],
  );
}
