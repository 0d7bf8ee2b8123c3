import { formatJson } from './format-json';

it('keeps short values on one line', () => {
  expect(formatJson({ filled: [0, 2], hint: null })).toBe('{ filled: [0, 2], hint: null }');
});

it('wraps a long list, and cuts it short', () => {
  const lines = formatJson({ secret: Array(3000).fill('word') }).split('\n');
  expect(lines.slice(0, 3)).toEqual(['{', '  secret: [', `    ${'"word", '.repeat(5).trim()}`]);
  expect(lines.slice(-3)).toEqual(['    … 2960 more', '  ]', '}']);
});
