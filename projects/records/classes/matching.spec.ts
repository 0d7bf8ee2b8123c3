import { likelyFor, matcherFor, membersOf, withMatch } from './matching';
import { readRoster } from './read-roster';
import { editRoster, mergeClasses } from './school-class';
import { assignmentOf, classOf, resultOf } from './spec-helpers/samples';

const from = (name, changes = {}) => resultOf(assignmentOf('one'), name, [0, 0, 0], changes);
const owner = (group, result) => matcherFor(group)(result)?.name;

test.each([
  ['a list', 'Ana Ruiz\r\n\r\n  Ben Okafor \n'],
  ['a numbered list', '1. Ana Ruiz\n2) Ben Okafor'],
  ['a list with a heading', 'Pupils\nAna Ruiz\nBen Okafor'],
  ['columns', '1\tAna\tRuiz\t7A\tana@example.org\n2\tBen\tOkafor\t7A\t'],
  ['columns with headings', 'Sex;Prénom;Nom;Tutor\nF;Ana;Ruiz;Lee\nM;Ben;Okafor;Lee'],
  ['a CSV', '"Ana","Ruiz",2015-03-01\n"Ben","Okafor",2015-07-12'],
])('a roster is read from %s', (_, text) => {
  expect(readRoster(text)).toEqual(['Ana Ruiz', 'Ben Okafor']);
});

test('a comma parts surname from name, or the names on a single line', () => {
  expect(readRoster('Ruiz, Ana\nOkafor, Ben')).toEqual(['Ruiz Ana', 'Okafor Ben']);
  expect(readRoster('Ana, Ben, Cy')).toEqual(['Ana', 'Ben', 'Cy']);
});

test.each([
  ['José García', 'GARCIA, jose'],
  ['Anne-Marie O’Brien', 'obrien anne marie'],
  ['Łukasz Strauß', 'Lukasz STRAUSS'],
  ['Işık Yıldız', 'ISIK YILDIZ'],
  ['Νίκος', 'ΝΙΚΟΣ'],
  ['أَحمد علي', 'علی احمد'],
])('%s is found as %s', (name, typed) => {
  expect(owner(classOf('Ben', name), from(typed))).toBe(name);
});

test('a vowel sign makes another name', () => {
  expect(owner(classOf('राम', 'रमा'), from('रमा'))).toBe('रमा');
});

test('a nickname is asked about once, whatever device it comes from', () => {
  const group = classOf('Ana Ruiz', 'Benjamin Okafor');
  const first = from('Ben');
  expect(owner(group, first)).toBeUndefined();
  const [likely] = likelyFor('Ben', membersOf(group.roster));
  const matched = withMatch(group, first, likely.id);
  expect(owner(matched, from('ben'))).toBe('Benjamin Okafor');
  expect(owner(withMatch(matched, first, null), first)).toBeUndefined();
});

test.each([
  [['Sam Ali', 'Sam Berg'], 'Sam', 'Sam Berg'],
  [['Sam Lee', 'Sam Lee'], 'Sam Lee', 'Sam Lee (2)'],
])('of %j, %s is remembered for that child alone', (roster, typed, name) => {
  const group = classOf(...roster);
  const first = from(typed);
  expect(owner(group, first)).toBeUndefined();
  const matched = withMatch(group, first, membersOf(roster)[1].id);
  expect(owner(matched, from(typed, { player: first.player }))).toBe(name);
  expect(owner(matched, from(typed))).toBeUndefined();
});

test('an edit of a roster keeps what another tab did meanwhile', () => {
  expect(editRoster(['A', 'C', 'X'], ['A', 'B', 'C'], ['A', 'A', 'B'])).toEqual(['A', 'A', 'X']);
});

test('two devices keep the later roster and the matches of both', () => {
  const ours = { ...classOf('Ana'), matches: { a: '1' } };
  const theirs = { ...classOf('Ana', 'Ben'), savedAt: 2, matches: { b: '2' } };
  const merged = { ...theirs, matches: { a: '1', b: '2' } };
  expect([mergeClasses(ours, theirs), mergeClasses(theirs, ours)]).toEqual([merged, merged]);
  expect(mergeClasses(merged, ours)).toBe(merged);
});
