export default {
  mutate: [
    'projects/{engine,classroom}/**/*.ts',
    '!**/*.spec.ts',
    '!**/spec-helpers/**',
    '!**/messages.ts',
  ],
  ignorePatterns: ['/*', '!/projects', '!/package.json', '!/tsconfig.json'],
  plugins: ['./stryker.runner.js'],
  testRunner: 'bundled',
  coverageAnalysis: 'perTest',
  // Code that runs only as a module loads belongs to no test, so each mutant would need them all.
  ignoreStatic: true,
  disableTypeChecks: false,
  concurrency: 1,
  // A timeout counts as a kill, so a busy machine must not cause one.
  timeoutMS: 20_000,
  tempDirName: '.cache/stryker',
  reporters: ['progress-append-only', 'clear-text', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
};
