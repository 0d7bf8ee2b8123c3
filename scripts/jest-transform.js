// Turns TypeScript and ES modules into the CommonJS that jest runs. Only src needs Angular's
// compiler, which is many times slower. Unlike that, this does not lift `jest.mock` above imports.
import { createHash } from 'node:crypto';
import { transformSync, version } from 'esbuild';

const options = {
  loader: 'ts',
  format: 'cjs',
  target: 'node20',
  supported: { 'dynamic-import': false },
  tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
  sourcesContent: false,
};

export default {
  process: (source, sourcefile) =>
    transformSync(source, {
      ...options,
      sourcefile,
      sourcemap: !sourcefile.includes('node_modules'),
    }),
  getCacheKey: (source, path, { instrument }) =>
    createHash('sha1')
      .update(JSON.stringify([version, options, path, instrument, source]))
      .digest('hex'),
};
