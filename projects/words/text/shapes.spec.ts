import { entriesOf, read, skippedOf, suggestedEntriesOf } from '../spec-helpers/read';

const pets = [
  ['cat', 'meow'],
  ['dog', 'woof'],
];

describe('counts and flags', () => {
  it.each([
    ['the 9120\nice cream 80\ncat 7', ['the', 'ice cream', 'cat']],
    ['the 1,234,567\nof 1,100\nand 980', ['the', 'of', 'and']],
    ['word count\ncat 2\ndog 31', ['cat', 'dog']],
    ['Haus 4021\nWasser 388\nKatze 77', ['Haus', 'Wasser', 'Katze']],
    ['1 the 0.053\n2 of 0.029', ['the', 'of']],
    ['   4021 casa\n    388 agua\n     77 gato', ['casa', 'agua', 'gato']],
    ['3\ncat/12,40\ndog/7,9\tpo:noun\nkm\\/h', ['cat', 'dog', 'km/h']],
    ['90000\n\tA licence, in a few words\ncat/SM\na lot\ndog/M po:noun', ['cat', 'a lot', 'dog']],
    ['cat/SM\ndog/MS\nrun/G', ['cat', 'dog', 'run']],
  ])('are taken off %j', async (text, words) => {
    expect(await entriesOf(text)).toEqual(words);
    expect((await read(text)).notes).toEqual([expect.stringContaining('left out')]);
  });

  it.each([
    'Toy Story 2\nIron Man 3\nBlade Runner 2049',
    'Apollo 13\nDistrict 9\nRocky 2',
    'Frozen 2013\nUp 2009\nJaws 1975',
    'unit 1\nunit 2\nunit 3',
    '101 Dalmatians\n12 Monkeys\n8 Mile',
    '2 eggs\n6 apples\n1 lemon',
    'tired/sleepy\nabierto/a\nAC/DC',
  ])('are not seen in %j', async (text) => {
    expect(await entriesOf(text)).toEqual(text.split('\n'));
  });

  it('are not seen at the end of a hint', async () => {
    const { entries } = await read('cat,page 1,200\ndog,page 7\npig,page 3');
    expect(entries.map(({ word }) => word)).toEqual(['cat', 'dog', 'pig']);
  });

  it('are not seen under a title that is a number', async () => {
    expect(await entriesOf('300\nFace/Off\nJaws')).toEqual(['Face/Off', 'Jaws']);
  });

  it('can be kept, or taken off where they were kept', async () => {
    expect(await suggestedEntriesOf('catch 22\ncloud 9')).toEqual(['catch 22', 'cloud 9']);
    expect(await suggestedEntriesOf('Up 2009\nJaws 1975')).toEqual(['Up', 'Jaws']);
  });
});

describe('a tight dash', () => {
  it.each(['-', '–', '—', '- ', ' -'])('is offered: %j', async (dash) => {
    expect(await suggestedEntriesOf(`cat${dash}meow\ndog${dash}woof`)).toEqual(pets);
  });

  it('is offered in front of commas', async () => {
    expect((await suggestedEntriesOf('cat-meow, purr\ndog-woof, growl'))[0]).toEqual([
      'cat',
      'meow, purr',
    ]);
  });

  it('is not offered for a few hyphenated words', async () => {
    expect((await read('wi-fi\nmouse\nscreen')).notes).toEqual([]);
  });
});

describe('a Markdown table', () => {
  it.each([
    'Tier | Laut\n:-- | --:\ncat | meow\ndog | woof',
    '| # | Hint | **Word** |\n|:-:|---|---|\n| 1 | _meow_ | **cat** |\n| 2 | `woof` | [dog](dog.md) |',
    '| | |\n|--|--|\n|cat|meow|\n|dog|woof|',
    'Here you go: two, at last\n\n## A\n|a|b|\n|--|--|\n|cat|meow|\n## B\n|a|b|\n|--|--|\n|dog|woof|\nOK?',
  ])('is read from %j', async (text) => {
    expect(await entriesOf(text)).toEqual(pets);
  });

  it('keeps escaped pipes, and reports the text around it', async () => {
    const reading = await read('Week 2\n|a|b|\n|--|--|\n|or|x \\| snake_case_name|\nBye');
    expect(reading.entries).toEqual([{ word: 'or', hint: 'x | snake_case_name' }]);
    expect(skippedOf(reading)).toEqual([
      [1, 'section'],
      [2, 'header'],
      [3, 'header'],
      [5, 'outside'],
    ]);
  });
});

describe('labelled lines', () => {
  it.each([
    'Q: meow\nA: cat\n\nQ: woof\nA: dog',
    'Topic: pets\n**Q1:** meow\n**A1:** cat\n**Q2:** woof\n**A2:** dog',
    '1. Question: meow\nAnswer: cat\n2. Question: woof\nAnswer: dog',
    'Q. meow\nA. cat\nQ. woof\nA. dog',
    'P: meow\nR: cat\nP: woof\nR: dog',
    'Q: meow A: cat\nQ: woof A: dog',
    'Word: cat\nHint: meow\nExample: a cat\nWord: dog\nHint: woof\nExample: a dog',
  ])('are read from %j', async (text) => {
    expect(await entriesOf(text)).toEqual(pets);
  });

  it('may run on, and a question without an answer is reported', async () => {
    const reading = await read('Q: Who purrs,\nand why: say?\nA: cat\nQ: Lost?\nQ: woof\nA: dog');
    expect(reading.entries[0]).toEqual({ word: 'cat', hint: 'Who purrs, and why: say?' });
    expect(skippedOf(reading)).toEqual([[4, 'no-word']]);
  });

  it('give the question as the word where only the answers are sentences', async () => {
    expect(await entriesOf('Q: cat\nA: It purrs.')).toEqual([['cat', 'It purrs.']]);
  });

  it.each([
    'a: apple\nb: ball\nq: queen\nr: rat',
    'question: pregunta\nanswer: respuesta\ncat: gato',
  ])('are not seen in %j', async (text) => {
    expect(await entriesOf(text)).toEqual(text.split('\n').map((line) => line.split(': ')));
  });
});
