import { nearestDifference } from './difference';

function shown(written, word, marking = {}) {
  const marked = ({ text, kind }) =>
    ({ same: text, extra: `(${text})`, missing: `[${text}]` })[kind];
  return nearestDifference(written, word, { language: 'en', ...marking })
    .map(marked)
    .join('');
}

test.each([
  ['neccessary', 'necessary', 'nec(c)essary'],
  ['rythm', 'rhythm', 'r[h]ythm'],
  ['freind', 'friend', 'fr(e)i[e]nd'],
  ['its', 'it’s', 'it[’]s'],
  ["wuldn't", 'wouldn’t', "w[o]uldn't"],
  ['ice cream', 'ice-cream', 'ice( )[-]cream'],
  ['kouch', 'sofa / couch', '(k)[c]ouch'],
  ['cach', 'catch (a bus)', 'ca[t]ch'],
  ['cafe', 'café', 'caf(e)[é]'],
])('%s for %s is shown as %s', (written, word, expected) => {
  expect(shown(written, word)).toBe(expected);
});

test('a comma parts two answers only where the list says so', () => {
  expect(shown('larg', 'big, large', { commaSeparates: true })).toBe('larg[e]');
  expect(shown('yes', 'yes, please')).toBe('yes[, please]');
});

test('a capital is a difference only where capitals count', () => {
  expect(shown('febuary', 'February')).toBe('feb[r]uary');
  expect(shown('febuary', 'February', { capitalsCount: true })).toBe('(f)[F]eb[r]uary');
});
