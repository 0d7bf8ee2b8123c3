import { questionsOf } from './questions';

test.each([
  [{ word: 'ladder', hint: 'A ladder has rungs' }, 'A … has rungs', '______'],
  [{ word: 'wi-fi box', hint: null, picture: '📶' }, '', '__-__ ___'],
  [{ word: 'ladder', hint: null }, '', 'l__d__'],
  [{ word: 'taxi', hint: 'Taxi' }, '', 't__i'],
  [{ word: 'taxi', hint: null, photo: 'a.jpg' }, '', '____'],
  [{ word: 'taxi', hint: null, example: 'Call a taxi.' }, 'Call a ….', '____'],
  [{ word: 'sofa / couch', hint: 'A couch for two' }, 'A … for two', '____'],
  [{ word: 'der Hund, -e', hint: 'dog' }, 'dog', '___ ____'],
])('the question for %j does not give it away', (entry, clue, boxes) => {
  const [question] = questionsOf({ entries: [entry], settings: { language: 'en' } });
  const shown = question.parts.map((part) => part.boxes.map(({ text }) => text || '_').join(''));
  expect([question.clue, shown.join(' ')]).toEqual([clue, boxes]);
});

test.each([
  ['forward', ['Hund', 'Katze', 'Maus']],
  ['reverse', ['dog', 'cat', 'Maus']],
  ['mixed', ['Hund', 'cat', 'Maus']],
])('a sheet that is %s asks for %j', (direction, words) => {
  const entries = [
    { word: 'Hund', hint: 'dog' },
    { word: 'Katze', hint: 'cat' },
    { word: 'Maus', hint: null },
  ];
  const settings = { language: 'de', hintLanguage: 'en', direction };
  expect(questionsOf({ entries, settings }).map(({ word }) => word)).toEqual(words);
});
