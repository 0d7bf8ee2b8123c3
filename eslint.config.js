import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layers } from './scripts/lint-layers.js';

const belowClassroom = ['engine', 'words', 'solver', 'variants', 'records', 'learn'];
/** The libraries that each folder may import. */
const mayImport = {
  'projects/engine': [],
  'projects/words': ['engine'],
  'projects/solver': ['engine'],
  'projects/testing': ['engine', 'variants'],
  'projects/variants': ['engine', 'words', 'solver'],
  'projects/records': ['engine', 'words', 'solver'],
  'projects/learn': ['engine', 'words', 'solver', 'records'],
  'projects/classroom': belowClassroom,
  'projects/server': [...belowClassroom, 'classroom'],
  'projects/cli': [...belowClassroom, 'words/node', 'classroom', 'server', 'testing'],
  src: [...belowClassroom, 'classroom'],
};
const runInNode = ['projects/cli', 'projects/server'];
const libraries = 'engine|words|solver|variants|records|learn|classroom|server|testing|cli';
const tests = ['**/*.spec.ts', '**/spec-helpers/**'];

function importRules(folder, { node = runInNode.includes(folder) } = {}) {
  const patterns = [
    {
      regex: `^guess-the-word/(?!(${mayImport[folder].join('|')})$)`,
      message: 'Imports point one way: see docs/architecture.md.',
    },
    folder === 'src'
      ? { regex: '/projects/', message: 'Import a library by its name.' }
      : { regex: `^(\\.\\./)+(${libraries}|src)(/|$)`, message: 'Import a library by its name.' },
  ];
  if (folder !== 'src') patterns.push({ regex: '^@angular/', message: 'Only src uses Angular.' });
  if (!node) patterns.push({ regex: '^(node:|(fs|path|os)(/|$))', message: 'Runs in browsers.' });
  const forbiddenGlobals = [
    ...(folder === 'src' ? [] : ['window', 'document', 'navigator', 'localStorage', 'indexedDB']),
    ...(node ? [] : ['process', 'Buffer', 'require']),
  ];
  return {
    'no-restricted-imports': ['error', { patterns }],
    // The rule above does not see import().
    'no-restricted-syntax': [
      'error',
      ...patterns.map(({ regex, message }) => ({
        selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
        message,
      })),
    ],
    'no-restricted-globals': ['error', ...forbiddenGlobals],
  };
}

export default defineConfig(
  { ignores: ['dist', '.angular', '.cache', 'coverage', 'reports', 'test-results'] },
  {
    files: ['**/*.{ts,js,mjs}'],
    extends: [js.configs.recommended, typescript.configs.strict, typescript.configs.stylistic],
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      // An index that a loop has just bounded needs no second check.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
    },
  },
  {
    files: ['{projects,src,scripts,bench,e2e}/**/*.ts'],
    // Nothing imports a spec, so none is in a circle.
    ignores: ['**/*.spec.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
  ...Object.keys(mayImport).map((folder) => ({
    files: [`${folder}/**/*.ts`],
    ignores: tests,
    rules: importRules(folder),
  })),
  { files: ['projects/words/node.ts'], rules: importRules('projects/words', { node: true }) },
  {
    files: ['src/**/*.ts'],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
  },
  {
    files: ['src/app/*/**/*.ts'],
    ignores: tests,
    plugins: { app: { rules: { layers } } },
    rules: {
      'app/layers': 'error',
      '@angular-eslint/prefer-on-push-component-change-detection': 'error',
    },
  },
  {
    files: ['public/*.js'],
    languageOptions: { globals: globals.browser },
    // It must parse in old browsers, where `catch` needs a name.
    rules: { '@typescript-eslint/no-unused-vars': ['error', { caughtErrors: 'none' }] },
  },
  {
    files: ['src/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
);
