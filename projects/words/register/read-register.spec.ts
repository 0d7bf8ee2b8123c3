import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inEnglish, seededRandom } from 'guess-the-word/engine';
import { LIMITS } from '../limits';
import { readRegisterFile } from '../node';
import { savedAnyhow } from '../spec-helpers/saved-anyhow';
import { workbook } from '../spec-helpers/workbook';
import { readRegister } from './read-register';

const fixture = (name) => join(__dirname, 'fixtures', name);
const samples = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'));
const namesOf = async (source, options = {}) =>
  (await readRegister(source, options)).pupils.map(({ name }) => name);

it.each(samples)('reads $file', async ({ file, names, groups }) => {
  const { pupils } = await readRegisterFile(fixture(file));
  expect(pupils.map(({ name }) => name)).toEqual(names);
  expect(pupils.map(({ group }) => group)).toEqual(groups ?? names.map(() => null));
});

it('lists the rows that are no pupil, and keeps the school’s IDs', async () => {
  const { pupils, skipped } = await readRegisterFile(fixture('canvas.csv'));
  expect(pupils.map(({ schoolId }) => schoolId)).toEqual(['a1', 'a2']);
  expect(skipped.map(({ line }) => line)).toEqual([1, 2, 3, 6]);
});

it('leaves out adults and those who have left', async () => {
  const { pupils, skipped } = await readRegister(
    'name,role,status\nAna Ruiz,teacher,active\nIvo Quill,student,active\nHob Tansy,student,tobedeleted',
  );
  expect(pupils).toEqual([{ name: 'Ivo Quill', group: null, schoolId: null }]);
  expect(skipped.map(({ text }) => inEnglish(text)).slice(1)).toEqual([
    '“Ana Ruiz” is a teacher or another adult.',
    '“Hob Tansy” is marked as no longer in the class.',
  ]);
});

it.each([
  ['Ana\nBen\nCai', ['Ana', 'Ben', 'Cai']],
  ['Ana, Ben, Cai', ['Ana', 'Ben', 'Cai']],
  ['Ana', ['Ana']],
  ['1. Ana Ruiz\n2. Ben Ode', ['Ana Ruiz', 'Ben Ode']],
  ['Ruiz, Ana\nOde, Ben\nWu, Cai', ['Ana Ruiz', 'Ben Ode', 'Cai Wu']],
  ['Nachname;Vorname\nRuiz;Ana\nOde;Ben', ['Ana Ruiz', 'Ben Ode']],
  ['[{"name":"Ana"},{"name":"Ben"}]', ['Ana', 'Ben']],
  ['| Name | Age |\n|---|---|\n| Ana | 7 |', ['Ana']],
])('reads %j', async (text, names) => {
  expect(await namesOf(text)).toEqual(names);
});

it('takes groups from headings, and keeps two pupils of one name with a note', async () => {
  const { pupils, noteTexts } = await readRegister('Red group\nAna\nBen\n\nBlue group\nAna');
  expect(pupils.map(({ group }) => group)).toEqual(['Red', 'Red', 'Blue']);
  expect(noteTexts.map(inEnglish)).toEqual(['More than one pupil is called Ana.']);
});

it('takes the columns that are chosen', async () => {
  const options = { nameColumns: [1], groupColumn: 3, idColumn: 0 };
  const { pupils } = await readRegisterFile(fixture('title-row.tsv'), options);
  expect(pupils[1]).toEqual({ name: 'Maplow', group: 'Green', schoolId: null });
  expect((await readRegister('Ana\nBen', { groupColumn: 2 })).code).toBe('bad-option');
});

it('refuses what is too long or holds no name', async () => {
  expect((await readRegister('Ana\n'.repeat(LIMITS.registerRows + 1))).code).toBe('too-large');
  expect((await readRegister('1\n2')).code).toBe('no-entries');
});

it('gives the same pupils however the register was saved', async () => {
  const random = seededRandom(21);
  const rows = [
    ['Surname', 'First name', 'UPN', 'Group'],
    ['Fernwick', 'Tilda', 'A101', 'Red'],
    ['Maplow', 'Osric', 'A102', 'Blue'],
    ['Ashby', 'Wren', 'A103', 'Red'],
  ];
  const { pupils } = await readRegister(workbook({ Class: rows }));
  expect(pupils[2]).toEqual({ name: 'Wren Ashby', group: 'Red', schoolId: 'A103' });
  for (let turn = 0; turn < 100; turn++) {
    const file = savedAnyhow(rows, random, { title: 'Class 4B, autumn term' });
    expect([file, (await readRegister(file)).pupils]).toEqual([file, pupils]);
  }
});
