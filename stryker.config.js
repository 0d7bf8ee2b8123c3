import { libraries } from './jest.config.js';

export default {
  mutate: [
    'projects/{engine,classroom}/**/*.ts',
    '!**/*.spec.ts',
    '!**/spec-helpers/**',
    '!**/messages.ts',
  ],
  ignorePatterns: [
    '/*',
    '!/projects',
    '!/scripts/jest-transform.js',
    '!/package.json',
    '!/tsconfig.json',
  ],
  testRunner: 'jest',
  jest: {
    config: {
      ...libraries,
      testMatch: ['**/projects/{engine,classroom,variants}/**/*.spec.ts'],
      // Each of these plays thousands of rounds, which is too slow to repeat for every mutant.
      testPathIgnorePatterns: [
        'any-list|real-lists|invariants|conformance',
        'variants/(daily/time|dictionary|evil|pictures|.*packs)',
      ],
      testTimeout: 60_000,
    },
  },
  coverageAnalysis: 'perTest',
  // Code that runs only as a module loads belongs to no test, so each mutant would need them all.
  ignoreStatic: true,
  disableTypeChecks: false,
  // A timeout counts as a kill, so a busy machine must not cause one.
  timeoutMS: 20_000,
  tempDirName: '.cache/stryker',
  reporters: ['progress-append-only', 'clear-text', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
};
