import { entriesOf, read, suggestedEntriesOf } from '../spec-helpers/read';

describe('the header', () => {
  it.each([
    'Hint,Word',
    'Pista,Palabra',
    'Définition,Mot',
    'Hinweis,Wort',
    'İPUCU,KELİME',
    'Подсказка,Слово',
    'ΟΡΙΣΜΟΣ,ΛΕΞΗ',
    'רמז,מילה',
    'تلميح,كلمة',
    'Question,Answer',
    'Hint (optional),Word:',
    'Clue,Animal',
  ])('%s puts the word second', async (header) => {
    expect(await entriesOf(`${header}\nmeow,cat`)).toEqual([['cat', 'meow']]);
  });

  it.each([
    'word,A unit of language.',
    'term,one part of a school year',
    'title,1975',
    'question,pregunta',
    'French,français',
  ])('%s is an entry', async (row) => {
    expect(await entriesOf(`${row}\ncat,meow`)).toEqual([row.split(','), ['cat', 'meow']]);
  });

  it('is only the first full row, unless the user says that there is one', async () => {
    const text = 'Unit 4,week 2\nword,hint\ncat,meow';
    expect(await entriesOf(text)).toHaveLength(3);
    expect(await suggestedEntriesOf(text)).toEqual([['cat', 'meow']]);
  });

  it.each([
    'Hiragana,English',
    'Begriffe,Erklärungen',
    'src_text,dst_text',
    'country,capital',
    'question,pregunta',
  ])('%s is read as an entry, and offered as a header', async (row) => {
    const text = `${row}\ncat,meow\ndog,woof`;
    expect(await entriesOf(text)).toHaveLength(3);
    expect(await suggestedEntriesOf(text)).toHaveLength(2);
  });

  it.each([
    'ant,tiny\ncat,meow\ndog,woof',
    'Peru,Lima\nChad,Fort Lamy\nCuba,Havana',
    'word,hint\ncat,meow',
    '단어,뜻\n학교,school',
    'शब्द,अर्थ\nघर,house',
  ])('is in no doubt in %j', async (text) => {
    const { notes, entries } = await read(text);
    expect(notes).toEqual([]);
    expect(entries.length).toBe(text.split('\n').length === 3 ? 3 : 1);
  });

  it('does not swallow a word that is also the name of a column', async () => {
    expect((await entriesOf('pista,track\npelota,ball'))[0]).toEqual(['pista', 'track']);
    expect((await suggestedEntriesOf('mot,word\nchat,cat'))[0]).toEqual(['mot', 'word']);
  });

  it('follows the option', async () => {
    expect(await entriesOf('Land,City\nPeru,Lima', { header: true })).toEqual([['Peru', 'Lima']]);
    expect(await entriesOf('word,hint\na,b', { header: false })).toHaveLength(2);
  });

  it('is offered for a plain list', async () => {
    expect(await entriesOf('Words\ncat')).toEqual(['Words', 'cat']);
    expect(await suggestedEntriesOf('Words\ncat')).toEqual(['cat']);
  });

  it('gives the language of the words to guess', async () => {
    const text = 'Español,English\ngato,cat';
    expect((await read(text)).how.language).toBe('es');
    expect((await read(text, { swap: true })).how.language).toBe('en');
  });
});

describe('a lone cell above the rows', () => {
  it('is a word if it is written like the others', async () => {
    expect((await entriesOf('ant\ncat,meow\ndog,woof'))[0]).toBe('ant');
  });

  it('is otherwise a title, which the user can undo', async () => {
    const text = 'Paris\ncat,meow\ndog,woof';
    expect(await entriesOf(text)).toHaveLength(2);
    expect((await suggestedEntriesOf(text))[0]).toBe('Paris');
  });
});

describe('columns', () => {
  it('number as many as the shortest row has, and the last takes the rest', async () => {
    expect(await entriesOf('a,b,c\nd,e')).toEqual([
      ['a', 'b,c'],
      ['d', 'e'],
    ]);
    expect(await entriesOf('a,b,c\nd,e,f')).toEqual([
      ['a', 'b'],
      ['d', 'e'],
    ]);
    expect(await entriesOf('a, b, c\nd, e, f')).toEqual([
      ['a', 'b, c'],
      ['d', 'e, f'],
    ]);
  });

  it('are named when unused, with samples for a chooser', async () => {
    const { notes, how } = await read('unit,word,hint\n3,cat,meow');
    expect(notes).toEqual(['Column 1 (unit) is not used.']);
    expect(how.columns[1]).toEqual({ number: 2, name: 'word', samples: ['cat'] });
  });

  it('give no hints from numbers, unless asked', async () => {
    expect(await entriesOf('one,1\ntwo,2')).toEqual(['one', 'two']);
    expect(await suggestedEntriesOf('one,1\ntwo,2')).toEqual([
      ['one', '1'],
      ['two', '2'],
    ]);
  });

  it.each(['word1,hint 1', 'w1,a hint', 'H2O,water'])('keep their order in %s', async (row) => {
    expect(await entriesOf(row)).toEqual([row.split(',')]);
  });

  it('give hints that begin far down', async () => {
    const rows = Array.from({ length: 5000 }, (_, n) => `word ${n},`);
    expect((await entriesOf([...rows, 'cat,meow'].join('\n'))).at(-1)).toEqual(['cat', 'meow']);
  });

  it('that are mostly empty give neither words nor hints', async () => {
    const text = 'Pets;cat;;meow\n;dog;loud;woof\n;ant;;tiny';
    expect(await entriesOf(text)).toEqual([
      ['cat', 'meow'],
      ['dog', 'woof'],
      ['ant', 'tiny'],
    ]);
    const notes = 'word,notes\ncat,\ndog,ask Ana\nant,';
    expect(await entriesOf(notes)).toEqual(['cat', 'dog', 'ant']);
    expect(await suggestedEntriesOf(notes)).toContainEqual(['dog', 'ask Ana']);
  });

  it('give the hints from sentences, also on the left', async () => {
    expect((await entriesOf('I purr.\tcat\nI bark.\tdog'))[0]).toEqual(['cat', 'I purr.']);
  });

  it("keep a row that starts with a spreadsheet's error", async () => {
    expect(await entriesOf('#N/A,cat,meow\n2,dog,woof')).toEqual([
      ['cat', 'meow'],
      ['dog', 'woof'],
    ]);
  });

  it.each([
    [{ swap: true }, ['meow', 'cat']],
    [{ wordColumn: 2 }, ['meow', 'cat']],
    [{ hintColumn: 1 }, ['meow', 'cat']],
    [{ hintColumn: 0 }, 'cat'],
  ])('follow %j', async (options, entry) => {
    expect(await entriesOf('word,hint\ncat,meow', options)).toEqual([entry]);
  });
});
