import fc from 'fast-check';
import { inEnglish } from 'guess-the-word/engine';
import { addEntries, addEntry, changeEntry, removeEntries, reorder } from './edits';

const entry = (word, hint = null) => ({ word, hint });
const pets = [entry('dog', 'I bark!'), entry('cat'), entry('rat')];

it('cleans what is typed as a file is cleaned', () => {
  expect(addEntry(entry(' cafe\u0301\x1b[0m ', ' '))(pets)).toMatchObject({
    entries: [entry('café'), ...pets],
  });
});

it.each([
  ['no-word', entry(' ', 'A hint')],
  ['no-letter', entry('300')],
  ['long-word', entry('a'.repeat(201))],
  ['long-hint', entry('newt', 'a'.repeat(2001))],
  ['repeat', entry('CAT')],
  ['no-picture', { ...entry('newt'), picture: 'a newt' }],
])('refuses %s, whether added or changed to', (code, typed) => {
  expect(addEntry(typed)(pets)).toMatchObject({ ok: false, code });
  expect(changeEntry(pets[0], typed)(pets)).toMatchObject({ ok: false, code });
});

it('lets a word change its own case', () => {
  expect(changeEntry(pets[1], entry('Cat'))(pets)).toMatchObject({
    entries: pets.with(1, entry('Cat')),
  });
});

it('does not double a word that another tab has respelled or removed', () => {
  expect(changeEntry(entry('puppy'), entry('puppy', 'Woof'))(pets)).toMatchObject({ code: 'gone' });
});

it('keeps the hint that another tab gave to a word that is changed here', () => {
  expect(changeEntry(entry('dog'), { ...entry('puppy'), picture: '🐶' })(pets)).toMatchObject({
    entries: pets.with(0, { word: 'puppy', hint: 'I bark!', picture: '🐶' }),
  });
});

it('never leaves a list without a word', () => {
  expect(removeEntries(pets)(pets)).toMatchObject({ ok: false, code: 'last-word' });
});

it('keeps the hint of a word that is added again', () => {
  const edited = addEntries([entry('dog', 'Woof'), entry('newt')])(pets);
  expect(edited).toMatchObject({ entries: [entry('newt'), ...pets] });
  expect(inEnglish(edited.message)).toBe('Added “newt”. Left out “dog”: in the list already.');
});

it('puts last the words that were added while an order was worked out', () => {
  expect(reorder(['rat', 'newt', 'cat'], '')(pets)).toMatchObject({ entries: pets.toReversed() });
});

it('undoes any run of edits', () => {
  const word = fc.constantFrom('dog', 'Dog', 'cat', 'rat', 'newt', 'toad');
  const typed = fc.record({ word, hint: fc.constantFrom(null, 'A hint') });
  const edit = fc.oneof(
    typed.map((one) => addEntry(one)),
    typed.map((one) => removeEntries([one])),
    fc.tuple(typed, typed).map(([old, one]) => changeEntry(old, one)),
    fc
      .uniqueArray(typed, { selector: (one) => one.word.toLowerCase() })
      .map((some) => addEntries(some)),
    fc.uniqueArray(word).map((order) => reorder(order, '')),
  );
  const undoesAll = fc.property(fc.array(edit), (edits) => {
    let entries = pets;
    const undos = [];
    for (const apply of edits) {
      const edited = apply(entries);
      if (!edited.ok) continue;
      entries = edited.entries;
      undos.unshift(edited.undo);
    }
    expect(undos.reduce((later, undo) => undo(later).entries, entries)).toEqual(pets);
  });
  fc.assert(undoesAll, { seed: 1 });
});
