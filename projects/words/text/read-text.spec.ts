import fc from 'fast-check';
import Papa from 'papaparse';
import { describeReading } from '../describe-reading';
import { entriesOf, read, skippedOf, suggestedEntriesOf } from '../spec-helpers/read';
import { splitFields } from './fields';
import { linesOf } from './lines';

const pets = [
  ['cat', 'meow'],
  ['dog', 'woof'],
];

describe('the separator', () => {
  it('goes by the stated order in a tie', async () => {
    expect(await entriesOf('a,b;c\nd,e;f')).toEqual([
      ['a,b', 'c'],
      ['d,e', 'f'],
    ]);
  });

  it('does not count inside quotes', async () => {
    expect(await entriesOf('a,"b; c"\nd,"e; f"')).toEqual([
      ['a', 'b; c'],
      ['d', 'e; f'],
    ]);
  });

  it('is offered, not chosen, when on just half of the lines', async () => {
    const text = 'cat,meow\ndog,woof\nfish\nant';
    expect(await entriesOf(text)).toEqual(['cat,meow', 'dog,woof', 'fish', 'ant']);
    expect((await read(text)).notes).toEqual([expect.stringContaining('commas on 2 of 4 lines')]);
    expect(await suggestedEntriesOf(text)).toEqual([...pets, 'fish', 'ant']);
  });

  it.each(['==>', '::', '->', '~', '-----'])('is offered when it is %s', async (separator) => {
    expect(await suggestedEntriesOf(`cat${separator}meow\ndog${separator}woof`)).toEqual(pets);
  });

  it.each(['tab', '\\t', '\t'])('can be named as %j', async (separator) => {
    expect(await entriesOf('cat\tmeow\ndog\twoof', { separator })).toEqual(pets);
  });

  it('is missed aloud', async () => {
    expect((await read('cat\ndog', { separator: ';' })).notes[0]).toContain('no semicolons');
    expect((await read('cat;meow\ndog,woof\nant;tiny\nbee')).notes[0]).toContain('2 of 4');
    expect((await read('cat;meow\ndog,woof\nant;tiny')).notes).toEqual([
      'Line 2 has no separator, and so no hint.',
    ]);
  });
});

describe('quotes', () => {
  it('are text unless they enclose a whole field', async () => {
    expect(await entriesOf('"Weird" Al,sings\npizza,"12 inch\nsub,"long" roll')).toEqual([
      ['"Weird" Al', 'sings'],
      ['pizza', '"12 inch'],
      ['sub', '"long" roll'],
    ]);
  });

  it('may hold line breaks, and later lines keep their numbers', async () => {
    const reading = await read('cat,"one\n# two\n\nthree"\n300,film\ndog,woof');
    expect(reading.entries[0].hint).toBe('one # two three');
    expect(skippedOf(reading)).toEqual([[5, 'no-letter']]);
    expect(reading.notes[0]).toContain('line 1');
  });

  it('are read as Papa Parse writes them', () => {
    const cell = fc.string({ unit: fc.constantFrom('a', '"', ',', '\n', ' ', ';') });
    const rows = fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { minLength: 1 });
    const readsBack = (table) => {
      const lines = [...linesOf(Papa.unparse(table, { newline: '\n' }), [','])];
      expect(lines.map(({ text }) => splitFields(text, ','))).toEqual(table);
    };
    fc.assert(fc.property(rows, readsBack), { seed: 1, numRuns: 300 });
  });
});

describe('pairs of lines', () => {
  it('are told from a list of titles', async () => {
    expect(await entriesOf('cat\nsmall pet\ndog\nloyal pet')).toEqual([
      ['cat', 'small pet'],
      ['dog', 'loyal pet'],
    ]);
    expect(await entriesOf('Jaws\nLord of the Rings\nUp\nThe Lion King')).toHaveLength(4);
  });

  it('may stand under a title', async () => {
    const reading = await read('Pets\ncat\nI purr.\ndog\nI bark.');
    expect(reading.entries.map(({ word }) => word)).toEqual(['cat', 'dog']);
    expect(skippedOf(reading)).toEqual([[1, 'title']]);
  });

  it('are offered when the hint comes first', async () => {
    expect(await suggestedEntriesOf('I purr.\ncat\nI bark.\ndog')).toEqual([
      ['cat', 'I purr.'],
      ['dog', 'I bark.'],
    ]);
  });

  it('say where they fall out of step', async () => {
    const { notes } = await read('a\nOne.\nb\nTwo.\nc\nThree.\nd\ne\nFive.\nf\nSix.');
    expect(notes).toEqual([expect.stringContaining('Line 9'), expect.stringContaining('line 11')]);
  });
});

describe('one line', () => {
  it('is a list of three or more, unless one is a sentence', async () => {
    expect(await entriesOf('cat, ice cream, dog,')).toEqual(['cat', 'ice cream', 'dog']);
    expect(await entriesOf('cat, meow')).toEqual([['cat', 'meow']]);
    expect(await entriesOf('cat, I meow, I purr!')).toEqual([['cat', 'I meow, I purr!']]);
  });

  it('stays whole in the plain layout, unless a separator is named', async () => {
    expect(await entriesOf('Veni, vidi, vici', { layout: 'plain' })).toEqual(['Veni, vidi, vici']);
    expect(await entriesOf('a,b\nc', { layout: 'plain', separator: ',' })).toEqual(['a', 'b', 'c']);
  });
});

describe("Quizlet's separators between cards", () => {
  it.each([
    ['cat,meow;dog,woof;', {}],
    ['cat\tmeow;dog\twoof', {}],
    ['cat - meow\n\ndog - woof\n\n', {}],
    ['cat==>meow;dog==>woof', { separator: '==>' }],
    ['cat\tmeow##dog\twoof', { rowSeparator: '##' }],
    ['cat&meow&dog&woof&', { separator: '&', rowSeparator: '&' }],
  ])('reads %j', async (text, options) => {
    expect(await entriesOf(text, options)).toEqual(pets);
  });

  it('leaves a definition its own semicolons and line breaks', async () => {
    expect(await entriesOf('a\tb; c;d\te')).toEqual([
      ['a', 'b; c'],
      ['d', 'e'],
    ]);
    expect(await entriesOf('a\tb\nc\n\nd\te', { rowSeparator: '\\n\\n' })).toEqual([
      ['a', 'b c'],
      ['d', 'e'],
    ]);
  });
});

it('takes off the bullets or numbers of a list', async () => {
  expect(await entriesOf('1. cat - meow\n2. dog - woof')).toEqual(pets);
  expect(await entriesOf('•\tcat\n•\tdog')).toEqual(['cat', 'dog']);
  expect(await entriesOf('1. FC Köln\nAjax\nPorto')).toContain('1. FC Köln');
});

it('reports every line that holds text and is left out', async () => {
  const reading = await read('sep=;\nUnit 1\nword;hint\n# x\n[A]\né;a\n;\nÉ;a\ne;c\n;d\n42;e');
  expect(reading.entries.map(({ word }) => word)).toEqual(['é', 'e']);
  expect(skippedOf(reading)).toEqual([
    [1, 'setting'],
    [2, 'title'],
    [3, 'header'],
    [4, 'comment'],
    [5, 'section'],
    [8, 'repeat'],
    [10, 'no-word'],
    [11, 'no-letter'],
  ]);
});

it.each([
  ['cat\ndog', 'a plain list, one word on each line'],
  ['cat\nI purr.', 'pairs of lines, each word and then its hint'],
  ['a,b,c', 'a plain list split at commas'],
  [
    'Clue;Term\nmeow;cat',
    'a table split at semicolons, with a header: words from column 2 (Term), hints from column 1 (Clue)',
  ],
])('says how it read %j', async (text, how) => {
  expect(describeReading(await read(text))).toBe(`Read as ${how}.`);
});
