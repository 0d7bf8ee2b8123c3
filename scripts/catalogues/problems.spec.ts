import { problemsOf } from './problems';
import { unusedMessages } from './unused';

const english = {
  won: '{name} found {count, plural, one {# word} other {# words}}',
  kind: '{kind, select, title {A title} other {A word}}',
};
const sound = { ...english, won: '{name} {count, plural, one {a} few {b} many {c} other {d}}' };

test.each([
  [{}, []],
  [{ won: undefined }, ['won: is missing']],
  [{ lost: 'x' }, ['lost: is not used']],
  [{ won: ' ' }, ['won: has no text']],
  [{ won: '{name' }, [expect.stringContaining('won: is ill-formed')]],
  [{ won: '{name} {total}' }, ['won: has {total}, which English lacks']],
  [{ won: "l'{name}" }, ['won: leaves out {name}']],
  [{ won: '{name} {count, plural, one {a} many {c} other {d}}' }, ['won: {count} needs "few"']],
  [{ won: sound.won.replace('few', 'two {e} few') }, [expect.stringContaining('has "two"')]],
  [{ kind: '{kind, select, titre {a} other {b}}' }, [expect.stringContaining('has "titre"')]],
])('a Ukrainian catalogue with %j has the faults %j', (changes, problems) => {
  expect(problemsOf(JSON.stringify({ ...sound, ...changes }), 'uk', english)).toEqual(problems);
});

test('an id that is written twice is found', () => {
  const text = '{ "a": "\\"a\\": x", "b": "y", "a": "z" }';
  expect(problemsOf(text, 'es', { a: 'A', b: 'B' })).toEqual(['a: is there twice']);
});

test('a message is used only by code that can reach it', () => {
  const keys = ['inCode', 'inTemplate', 'byCode', 'elsewhere'];
  const defined = keys.map((key) => ({ id: key, key, file: 'a/messages.ts' }));
  const sources = new Map([
    ['a/page.ts', "import { messages as m } from './messages'; m.inCode; m[code];"],
    ['a/page.html', '{{ m.inTemplate | say }}'],
    ['b/other.ts', "type Code = 'byCode'; other.elsewhere;"],
  ]);
  expect(unusedMessages(defined, sources)).toEqual(['elsewhere']);
});
