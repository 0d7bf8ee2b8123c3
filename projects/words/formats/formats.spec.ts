import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describeReading } from '../describe-reading';
import { entriesOf, read, skippedOf, suggestedEntriesOf } from '../spec-helpers/read';
import { workbook } from '../spec-helpers/workbook';

const cat = [['cat', 'meow']];

describe('Anki', () => {
  it.each([
    '#separator:Semicolon\ncat;meow',
    '#separator:|\ncat|meow',
    '#separator:Space\ncat meow',
    '#html:false\ncat\tmeow[sound:cat.mp3]',
    '#separator:tab\n#notetype column:1\n#deck column:2\nBasic\tPets\tcat\tmeow',
    '#separator:comma\n#columns:Back,Front\nmeow,cat',
    '#separator:tab;;\n#guid column:1;;\nabc;cat;meow',
    '#html:true\n{{c1::cat::pet}}\t<style>b { color: red }</style><div>m<i>eo</i>w</div>',
  ])('reads %j', async (text) => {
    expect(await entriesOf(text)).toEqual(cat);
  });

  it('strips HTML unless the file says that it holds none', async () => {
    const row = 'bold\t<b>1 &lt; 2</b>';
    expect(await entriesOf(`#html:true\n${row}`)).toEqual([['bold', '1 < 2']]);
    expect(await entriesOf(`#html:false\n${row}`)).toEqual([row.split('\t')]);
    expect(await entriesOf(row)).toEqual([['bold', '1 < 2']]);
  });

  it('takes no note for a header, and no tags for hints', async () => {
    expect(await entriesOf('#tags column:3\nword\t\tnoun\ncat\t\tnoun')).toEqual(['word', 'cat']);
  });

  it('reports a note whose front is only a picture', async () => {
    const reading = await read('#html:true\n<img src=a.jpg>\tdog\ncat\tmeow');
    expect(skippedOf(reading)).toContainEqual([2, 'no-word']);
  });
});

describe("Anki's cloze notes", () => {
  it.each([
    ['#html:true\nThe {{c1::<b>cat</b>::pet}} purrs.\tnoun', [['cat', 'The cat purrs.']]],
    [
      '{{c1::Cats}}, and {{c2::dogs}}, play.',
      ['Cats', 'dogs'].map((word) => [word, 'Cats, and dogs, play.']),
    ],
    ['#separator:tab,\nA {{c1::cat}} purrs.,noun', [['cat', 'A cat purrs.']]],
    ['#separator:tab\nI am un{{c1::happy}}.', [['happy', 'I am un….']]],
    ['#separator:tab\n{{c1::A {{c2::cat}} purrs}}.', [['cat', 'A cat purrs.']]],
    [
      '#guid column:1\nx1\tcat\tmeow\nx2\tA {{c1::dog}} barks.\t',
      [...cat, ['dog', 'A dog barks.']],
    ],
  ])('give each gap with its sentence: %j', async (text, entries) => {
    expect(await entriesOf(text)).toEqual(entries);
  });

  it('take the hints from a column that is chosen', async () => {
    expect(await entriesOf('A {{c1::cat}} purrs.\tmeow', { hintColumn: 2 })).toEqual(cat);
  });
});

describe('KVTML', () => {
  const file = readFileSync(join(__dirname, '../fixtures/weather.kvtml'));

  it('gives the first language with the second as its hints', async () => {
    expect(await entriesOf(file)).toEqual([
      ['trovão', 'thunder & noise'],
      ['chover', 'to <rain>'],
    ]);
    const reading = await read(file);
    expect(reading.how.language).toBe('pt-BR');
    expect(skippedOf(reading)).toEqual([[2, 'no-word']]);
  });

  it('gives the comments if there is one language', async () => {
    const alone = String(file).replace(/<(translation|identifier) id="1">.*/g, '');
    expect(await entriesOf(alone)).toEqual([['trovão', 'Vem depois do raio'], 'chover']);
  });

  it("does not expand the file's own entities", async () => {
    const own = String(file)
      .replace(/<!DOCTYPE.*/, '<!DOCTYPE kvtml [<!ENTITY x "expanded">]>')
      .replace('chover', 'a&x;');
    expect((await entriesOf(own))[1][0]).toBe('a&x;');
  });

  it('refuses a cut file, version 1 and other XML', async () => {
    expect((await read(file.subarray(0, -40))).code).toBe('damaged');
    expect((await read('<kvtml><e><o>cat</o></e></kvtml>')).message).toContain('KVTML 1');
    expect((await read('<?xml version="1.0"?><rss/>')).message).toContain('not KVTML');
  });
});

describe('JSON', () => {
  it.each([
    '[{"id":1,"clue":"meow","term":"cat"}]',
    '[{"animal":"cat","sound":"meow"}]',
    '[["cat","meow"]]',
    '[["hint","word"],["meow","cat"]]',
    '{"cat":"meow"}',
    '{"cat":{"hint":"meow"}}',
    '{"word":"cat","hint":"meow"}',
    '{"title":"Pets","data":{"cards":[{"front":"cat","back":["meow"]}]}}',
    '{"word":"cat","hint":"meow"}\n{"Word":"CAT"}\n',
    '```json\n[{"word":"cat","hint":"meow"}]\n```',
    '// pets\n[{"word":"cat","hint":"meow"}]',
  ])('reads %s', async (text) => {
    expect(await entriesOf(text)).toEqual(cat);
  });

  it('keeps each string whole, and numbers what it skips', async () => {
    const text = '["word", "Monsters, Inc.", 300, {"hint":"meow","word":"cat"}]';
    expect(await entriesOf(text)).toEqual(['word', 'Monsters, Inc.', ...cat]);
    expect(skippedOf(await read(text))).toEqual([[3, 'no-letter']]);
  });

  it('reads the longest list and offers the others', async () => {
    const text = '{"fruit":["fig"],"pets":["cat","dog"]}';
    expect(await entriesOf(text)).toEqual(['cat', 'dog']);
    expect(await suggestedEntriesOf(text)).toEqual(['fig']);
  });

  it.each([
    '{"pets":["cat"],"fruit":["fig"]}',
    '{"pets":{"words":["cat"]},"fruit":{"words":["fig"]}}',
    '{"categories":[{"name":"pets","words":["cat"]},{"name":"fruit","words":["fig"]}]}',
    '[{"category":"pets","items":[{"word":"cat"}]},{"category":"fruit","items":["fig"]}]',
    '{"pets":[["word"],["cat"]],"fruit":[["word"],["fig"]]}',
    '{"pets":{"cat":""},"fruit":{"fig":""}}',
  ])('reads all the categories of %s, as hints', async (text) => {
    expect(await entriesOf(text, { sheet: 'all' })).toEqual([
      ['cat', 'pets'],
      ['fig', 'fruit'],
    ]);
    expect(await entriesOf(text, { sheet: 'fruit' })).toEqual(['fig']);
  });

  it('reads some categories, and keeps the hints that their words have', async () => {
    const text = '{"pets":[{"word":"cat","hint":"meow"}],"trees":["oak"],"fruit":["fig"]}';
    const options = { sheets: ['pets', 3] };
    expect(await entriesOf(text, options)).toEqual([...cat, ['fig', 'fruit']]);
    expect(describeReading(await read(text, options))).toContain('lists “pets” and “fruit”');
  });

  it('is refused when broken, not read as text', async () => {
    expect((await read('["cat", "dog",]')).code).toBe('damaged');
    expect(await entriesOf('[1st week]\ncat')).toEqual(['cat']);
  });
});

describe('.xlsx', () => {
  const book = workbook({
    Empty: [],
    Pets: [['Unit 4'], [], [null, 'Hint', 'Word'], [1, 'meow', 'cat'], [2, 'film', 300]],
    Fruit: [['Word'], ['fig'], ['plum']],
  });

  it('reads the first sheet with text, by its own row numbers', async () => {
    const reading = await read(book);
    expect(await entriesOf(book)).toEqual(cat);
    expect(reading.how).toMatchObject({ sheet: 'Pets', sheets: ['Empty', 'Pets', 'Fruit'] });
    expect(skippedOf(reading)).toEqual([
      [1, 'section'],
      [3, 'header'],
      [5, 'no-letter'],
    ]);
    expect(await suggestedEntriesOf(book)).toEqual(['fig', 'plum']);
  });

  it.each(['fruit', 3, '3'])('finds sheet %j', async (sheet) => {
    expect(await entriesOf(book, { sheet })).toEqual(['fig', 'plum']);
  });

  it('passes over a cover sheet', async () => {
    const covered = workbook({ About: [['Exported on Monday']], Pets: cat });
    expect(await entriesOf(covered)).toEqual(cat);
  });

  it('names the sheets when one is not there', async () => {
    expect((await read(book, { sheet: 'Veg' })).message).toContain('“Pets”, “Fruit”');
  });

  it('splits a single column as it would lines of text', async () => {
    const csv = workbook({ Pets: [['word,hint'], ['cat,meow']] });
    expect(await entriesOf(csv)).toEqual(cat);
    const pairs = workbook({ Pets: [['cat'], ['meow']] });
    expect(await entriesOf(pairs, { layout: 'pairs' })).toEqual(cat);
    expect((await read(book, { layout: 'pairs' })).code).toBe('bad-option');
  });

  it('reads shared strings, rich text and formulas as a spreadsheet library saves them', async () => {
    const file = readFileSync(join(__dirname, '../fixtures/spanish.xlsx'));
    expect(await entriesOf(file)).toEqual([
      ['niño', 'child'],
      ['árbol', 'tree shrub'],
      ['verdad', 'TRUE'],
      ['el sol', 'sun'],
    ]);
  });

  it('refuses a cut workbook and other zips', async () => {
    expect((await read(book.subarray(0, book.length / 2))).code).toBe('damaged');
    expect((await read(zipSync({ 'content.xml': book }))).code).toBe('unsupported');
  });
});
