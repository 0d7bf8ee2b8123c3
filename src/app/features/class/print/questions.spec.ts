import { questionsOf } from './questions';

test.each([
  [{ word: 'ladder', hint: 'A ladder has rungs' }, 'A … has rungs', '______'],
  [{ word: 'wi-fi box', hint: null, picture: '📶' }, '', '__-__ ___'],
  [{ word: 'ladder', hint: null }, '', 'l__d__'],
  [{ word: 'taxi', hint: 'Taxi' }, '', 't__i'],
])('the question for %j does not give it away', (entry, clue, boxes) => {
  const [question] = questionsOf({ entries: [entry], settings: { language: 'en' } });
  const shown = question.parts.map((part) => part.boxes.map(({ text }) => text || '_').join(''));
  expect([question.clue, shown.join(' ')]).toEqual([clue, boxes]);
});
