import presets from 'jest-preset-angular/presets/index.js';

const moduleNameMapper = {
  '^guess-the-word/(\\w+/\\w+)$': '<rootDir>/projects/$1.ts',
  '^guess-the-word/(\\w+)$': '<rootDir>/projects/$1/index.ts',
};
const esmOnly = [
  '@statelyai/inspect',
  'cuss',
  'entities',
  'intl-messageformat',
  '@formatjs',
  'saxen',
  'string-width',
  'strip-ansi',
  'ansi-regex',
  'get-east-asian-width',
  'superjson',
  'copy-anything',
  'is-what',
  'uuid',
];
const common = {
  testMatch: ['**/*.spec.ts'],
  transformIgnorePatterns: [`node_modules/(?!(.*\\.mjs$|${esmOnly.join('/|')}/))`],
  moduleNameMapper,
  // Reading a global in jest's sandbox is a slow call. These become local variables instead.
  sandboxInjectedGlobals: ['Math', 'Object', 'Array', 'String', 'Number', 'Map', 'Set', 'JSON'],
};
const esbuild = { '\\.(ts|js|mjs)$': '<rootDir>/scripts/jest-transform.js' };
const angular = presets.createCjsPreset();

export const libraries = {
  ...common,
  displayName: 'libraries',
  roots: ['<rootDir>/projects', '<rootDir>/scripts'],
  transform: esbuild,
};

export default {
  // Jest would leave one core free, which is half of a small machine.
  maxWorkers: '100%',
  // No test measures time, so this only ends one that hangs.
  testTimeout: 60_000,
  projects: [
    libraries,
    {
      ...angular,
      ...common,
      displayName: 'app',
      roots: ['<rootDir>/src'],
      transform: {
        '/src/app/.*\\.(ts|html|svg)$': Object.values(angular.transform)[0],
        ...esbuild,
      },
      setupFilesAfterEnv: ['<rootDir>/src/spec-helpers/setup.ts'],
    },
  ],
};
