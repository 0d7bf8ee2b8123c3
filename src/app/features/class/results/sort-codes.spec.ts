import { inEnglish } from 'guess-the-word/engine';
import { writeResultCode } from 'guess-the-word/records';
import { assignmentOf, resultOf } from '../spec-helpers/samples';
import { linkIn } from './link-in';
import { sortCodes } from './sort-codes';

const [pets, fruit] = [assignmentOf('pets', 'cat', 'dog'), assignmentOf('fruit', 'fig', 'plum')];
const [ana, ben] = [resultOf(pets, 'Ana', [0, 0]), resultOf(pets, 'Ben', [0, 0])];
const textOf = (...results) => results.map((result) => writeResultCode(result).text).join(' ');

function sort(text, results = [ana]) {
  const sorted = sortCodes(text, { assignments: [pets, fruit], results }, (one) => one === pets);
  const remarks = sorted.remarks.map(({ who, what }) => `${who}: ${inEnglish(what)}`);
  return { ...sorted, summary: sorted.summary.map(inEnglish).join(' '), remarks };
}

test('a code counts once: repeated, known from before, or with the name corrected', () => {
  expect(sort(textOf(ana, ben, ben, { ...ana, pupil: 'Anna' }))).toEqual({
    toKeep: [ben],
    summary: 'Added 1 result. 3 repeated codes counted once.',
    remarks: [],
    isDone: true,
  });
});

test('codes of two pupils with one name and the same marks are two', () => {
  expect(sort(textOf(ana, { ...ana, id: 'other' }), []).toKeep).toHaveLength(2);
});

test.each([
  [{ id: 'ana' }, /the game that Ana handed in/, 0],
  [{ marks: [0] }, /one mark for each word/, 0],
  [resultOf(fruit, 'Ben', [0, 0]), /another assignment, “fruit”, and was added there/, 1],
  [{ assignment: 'unknown' }, /does not have the words of “pets”/, 1],
  [{ listId: 'unknown' }, /does not have the words of “pets”/, 1],
])('a code with %j is not counted here, and the pupil is named', (changes, what, kept) => {
  const { summary, remarks, toKeep } = sort(textOf({ ...ben, ...changes }));
  expect(summary).toBe('Added 0 results.');
  expect(remarks).toEqual([expect.stringMatching(new RegExp(`^Ben: .*${what.source}`))]);
  expect(toKeep).toHaveLength(kept);
});

test('a text with no code is told what one looks like', () => {
  expect(sort('Hello')).toMatchObject({ summary: expect.stringContaining('GTW-'), isDone: false });
});

test.each([
  ['https://example.org/#/class/play/abc123?practice=1', 'abc123'],
  ['<https://example.org/#/class/results/abc\n> 123>.', 'abc123'],
  ['GTW-abc123-END', undefined],
])('the link in %j is %s', (pasted, link) => expect(linkIn(pasted)).toBe(link));
