import { readFileSync, writeFileSync } from 'node:fs';
import { minify } from 'terser';
import { SITE, type Chunks } from './chunks';

/** Terser takes another twentieth off the first download. It is slow, so it gets only that script. */
export async function shrinkMainScript(chunks: Chunks): Promise<void> {
  const [file] = [...chunks].find(([, { sources }]) => sources.includes('src/main.ts'))!;
  const path = `${SITE}/${file}`;
  const { code } = await minify(readFileSync(path, 'utf8'), {
    module: true,
    compress: { passes: 2 },
  });
  writeFileSync(path, code!);
}
