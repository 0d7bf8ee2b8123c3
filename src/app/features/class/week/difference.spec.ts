import { nearestDifference } from './difference';

test.each([
  ['neccessary', 'necessary', 'nec(c)essary'],
  ['rythm', 'rhythm', 'r[h]ythm'],
  ['freind', 'friend', 'fr(e)i[e]nd'],
  ['its', 'it’s', 'it[’]s'],
  ['kouch', 'sofa / couch', '(k)[c]ouch'],
  ['larg', 'big, large', 'larg[e]'],
  ['cafe', 'café', 'caf(e)[é]'],
])('%s for %s is shown as %s', (written, word, shown) => {
  const marked = ({ text, kind }) =>
    ({ same: text, extra: `(${text})`, missing: `[${text}]` })[kind];
  expect(nearestDifference(written, word).map(marked).join('')).toBe(shown);
});
