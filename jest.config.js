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
const transformIgnorePatterns = [`node_modules/(?!(.*\\.mjs$|${esmOnly.join('/|')}/))`];

export default {
  projects: [
    {
      displayName: 'libraries',
      roots: ['<rootDir>/projects', '<rootDir>/scripts'],
      testMatch: ['**/*.spec.ts'],
      transform: { '\\.(ts|js|mjs)$': ['ts-jest', { tsconfig: 'tsconfig.spec.json' }] },
      transformIgnorePatterns,
      moduleNameMapper,
    },
    {
      ...presets.createCjsPreset(),
      displayName: 'app',
      roots: ['<rootDir>/src'],
      testMatch: ['**/*.spec.ts'],
      setupFilesAfterEnv: ['<rootDir>/src/spec-helpers/setup.ts'],
      transformIgnorePatterns,
      moduleNameMapper,
    },
  ],
};
