import { TestBed } from '@angular/core/testing';
import { inEnglish } from 'guess-the-word/engine';
import { linkOf, writeResultCode } from 'guess-the-word/records';
import { firstValueFrom } from 'rxjs';
import {
  inShort,
  markbookIn,
  resultOf,
  workOf,
} from '../../../../../projects/classroom/classes/spec-helpers/samples';
import { ClassHomes } from '../home/class-homes';
import { WaitingResults } from '../home/waiting-results';
import { addCodes } from './add-codes';
import { linkIn } from './link-in';

const [pets, fruit] = [workOf('pets'), workOf('fruit')];
const [ana, ben] = ['Ana', 'Ben'].map((name) => resultOf(pets, name, [0, 0, 0, 0]));
const textOf = (...results) => results.map((result) => writeResultCode(result).text).join(' ');
const waiting = () => firstValueFrom(TestBed.inject(WaitingResults).all$);
let homes;

async function add(text) {
  const report = await addCodes(text, homes, ({ assignmentId }) => assignmentId === 'pets');
  const remarks = report.remarks.map(({ who, what }) => `${who}: ${inEnglish(what)}`);
  return { ...report, summary: report.summary.map(inEnglish).join(' '), remarks };
}

beforeEach(async () => {
  globalThis.fetch = async () => ({ text: async () => 'null', json: async () => null });
  homes = TestBed.inject(ClassHomes);
  await homes.request('setWork', { classId: null, work: [pets, fruit] });
  await homes.addResults([ana]);
});

test('a code counts once: repeated, known from before, or with the name corrected', async () => {
  expect(await add(textOf(ana, ben, ben, { ...ana, pupil: 'Anna' }))).toEqual({
    summary: 'Added 1 result. 3 repeated codes counted once.',
    remarks: [],
    isDone: true,
  });
});

test('codes of two pupils with one name and the same marks are two', async () => {
  const text = textOf(ben, { ...ben, id: 'other', player: 'other' });
  expect((await add(text)).summary).toBe('Added 2 results.');
});

test.each([
  [{ id: ana.id }, /the game that Ana handed in/, 0],
  [{ marks: [0] }, /one mark for each word/, 0],
  [{ assignment: 'fruit' }, /another assignment, “fruit”, and was added there/, 0],
  [{ assignment: 'unknown' }, /does not have the words of “pets”/, 1],
  [{ listId: 'unknown' }, /does not have the words of “pets”/, 1],
])('a code with %j is not counted here, and the pupil is named', async (changes, what, waits) => {
  const { summary, remarks } = await add(textOf({ ...ben, ...changes }));
  expect(summary).toBe('Added 0 results.');
  expect(remarks).toEqual([expect.stringMatching(new RegExp(`^Ben: .*${what.source}`))]);
  expect(await waiting()).toHaveLength(waits);
});

test('a code that waits is counted when its link is given', async () => {
  const elsewhere = workOf('elsewhere', { day: '2027-02-01' });
  await add(textOf(resultOf(elsewhere, 'Cem', [0, null, 0, 0])));
  const { classId } = await homes.adoptLink(linkOf(elsewhere));
  expect(inShort(await markbookIn(homes, classId)).Cem).toEqual(['-', '-', '3/4']);
  expect(await waiting()).toEqual([]);
});

test('a text with no code is told what one looks like', async () => {
  expect(await add('Hello')).toMatchObject({
    summary: expect.stringContaining('GTW-'),
    isDone: false,
  });
});

test.each([
  ['https://example.org/#/class/play/abc123?practice=1', 'abc123'],
  ['<https://example.org/#/class/results/abc\n> 123>.', 'abc123'],
  ['GTW-abc123-END', undefined],
])('the link in %j is %s', (pasted, link) => expect(linkIn(pasted)).toBe(link));
