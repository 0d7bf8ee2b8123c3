// Bundles the command with its libraries, since finding and reading modules is most of a start.
// `tsx scripts/build-cli.ts [FOLDER]`
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transformSync, type Plugin } from 'esbuild';
import { licencesOf } from './build-licences';

const outdir = join(process.argv[2] ?? 'dist', 'cli');
const CATALOGUES = 'projects/catalogues';
/** Installed beside the command: they have native parts, and a server must be able to update them. */
const CLASS_LIBRARIES = [
  'socket.io',
  'socket.io-client',
  'socket.io-parser',
  'compression',
  'kysely',
  'libsql',
  'pg',
  'prom-client',
];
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
  entryPoints: { hangman: 'projects/cli/main.ts' },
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
cpSync(CATALOGUES, join(outdir, 'catalogues'), { recursive: true });
writeFileSync(join(outdir, 'LICENSES.txt'), licencesOf(metafile));
