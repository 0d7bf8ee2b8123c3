#!/usr/bin/env node
// Compiling is the largest share of a start, so the build does it for the parts that every start
// loads. A Node other than the build's finds nothing here, and loads them as usual.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { COMPILED_FOLDER } from './compiled-folder';

const folder = import.meta.dirname;
const compiled = join(folder, COMPILED_FOLDER);
const load = createRequire(join(folder, 'main.cjs'));

/** By the path of their compiled code, which the build fills in after a rehearsal. */
export const scripts = new Map<string, Script>();

// Each name begins with its place in the order of loading.
for (const name of existsSync(compiled) ? readdirSync(compiled).sort() : []) {
  const filename = join(folder, `${name.replace(/^\d+-/, '')}.cjs`);
  const source = `(function (module, require) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData: readFileSync(join(compiled, name)) });
  const part = { exports: {}, loaded: true };
  script.runInThisContext()(part, load);
  load.cache[filename] = part as NodeJS.Module;
  scripts.set(join(compiled, name), script);
}
load('./main.cjs');
