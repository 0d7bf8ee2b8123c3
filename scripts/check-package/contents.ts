import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import ts from 'typescript';
import { packageIn } from './installation';

export function checkContents(folder: string): void {
  const list = (path: string) => readdirSync(join(packageIn(folder), path)).sort();
  assert.deepEqual(list('.'), ['LICENSE', 'NOTICE.md', 'README.md', 'dist', 'package.json']);
  assert.deepEqual(list('dist'), ['app', 'cli', 'lib']);
  assert(list('dist/cli').includes('LICENSES.txt'), 'The command lacks its licences.');
  assert(list('dist/app').includes('3rdpartylicenses.txt'), 'The app lacks its licences.');
}

/** The app brings its code with it, and so does the command, except for sockets and SQL. */
export function checkDependencies(folder: string): void {
  const imported = ['dist/lib', 'dist/cli']
    .map((path) => join(packageIn(folder), path))
    .flatMap((path) => readdirSync(path).map((file) => join(path, file)))
    .filter((file) => /\.(c?js|ts)$/.test(file))
    .flatMap(importsOf)
    .filter((path) => !path.startsWith('.') && !isBuiltin(path))
    .map((path) => /^(@[^/]+\/)?[^/]+/.exec(path)![0]);
  const manifest = readFileSync(join(packageIn(folder), 'package.json'), 'utf8');
  const { name, dependencies } = JSON.parse(manifest);
  assert.deepEqual(new Set([name, ...Object.keys(dependencies)]), new Set([name, ...imported]));
}

function importsOf(file: string): string[] {
  if (file.endsWith('.d.ts')) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    return importedFiles.map(({ fileName }) => fileName);
  }
  const { metafile } = buildSync({
    entryPoints: [file],
    bundle: true,
    external: ['*'],
    format: 'esm',
    metafile: true,
    write: false,
  });
  return Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports.map(({ path }) => path))
    .filter((path) => path !== '<runtime>');
}
