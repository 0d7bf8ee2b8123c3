// Bundles the command with its libraries, since finding and reading modules is most of a start.
// `tsx scripts/build-cli.ts [FOLDER]`
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build, transformSync, type Plugin } from 'esbuild';
import { COMPILED_FOLDER } from '../projects/cli/compiled-folder';
import { licencesOf } from './build-licences';

const outdir = join(process.argv[2] ?? 'dist', 'cli');
const MAIN = 'projects/cli/main.ts';
const CATALOGUES = 'projects/catalogues';
/** Installed beside the command: they have native parts, and a server must be able to update them. */
const CLASS_LIBRARIES = ['socket.io', 'socket.io-client', '@socket.io/*', 'kysely', 'libsql', 'pg'];
const output = { platform: 'node', target: 'node20.19', minify: true } as const;

/** Commander loads `child_process` for subcommands that are other programs. Ours are not. */
const withoutChildProcess: Plugin = {
  name: 'without-child-process',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes('commander') ? { path, namespace: 'unused' } : null,
    );
    onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

/** Node starts CommonJS faster, but esbuild splits only ES modules. So each part is converted. */
function toCommonJs(part: string): string {
  const required = part.replace(/\bimport\(("\.\/[^"]+\.cjs")\)/g, 'Promise.resolve(require($1))');
  const define = { 'import.meta.dirname': '__dirname' };
  return transformSync(required, { ...output, format: 'cjs', define }).code;
}

const { outputFiles, metafile } = await build({
  ...output,
  entryPoints: { hangman: 'projects/cli/launcher.ts', main: MAIN },
  outdir,
  outExtension: { '.js': '.cjs' },
  bundle: true,
  // What is reached through import() goes to a file of its own, which is read only when needed.
  splitting: true,
  format: 'esm',
  external: CLASS_LIBRARIES,
  plugins: [withoutChildProcess],
  metafile: true,
  write: false,
  logLevel: 'warning',
});

rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir, { recursive: true });
for (const { path, text } of outputFiles) {
  writeFileSync(path, toCommonJs(text), { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}
if (existsSync(CATALOGUES)) cpSync(CATALOGUES, join(outdir, 'catalogues'), { recursive: true });
writeFileSync(join(outdir, 'LICENSES.txt'), licencesOf(metafile));

/** The parts that one imports at once, each after those that it needs. */
function partsUnder(part: string): string[] {
  return metafile.outputs[part]!.imports.filter(
    ({ kind, external }) => kind === 'import-statement' && !external,
  ).flatMap(({ path }) => [...partsUnder(path), path]);
}

const [main] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === MAIN)!;
mkdirSync(join(outdir, COMPILED_FOLDER));
[...new Set(partsUnder(main))].forEach((path, place) => {
  const name = `${String(place).padStart(3, '0')}-${basename(path, '.cjs')}`;
  writeFileSync(join(outdir, COMPILED_FOLDER, name), '');
});

// V8 compiles a function when it is first called, so a game is started before its code is saved.
const REHEARSAL = `const { scripts } = require(process.argv[1]);
  process.on('exit', () => scripts.forEach((script, path) => fs.writeFileSync(path, script.createCachedData())));`;
const command = [resolve(outdir, 'hangman.cjs'), 'play', 'classic'];
execFileSync(process.execPath, ['-e', REHEARSAL, ...command], { input: 'a\n' });
