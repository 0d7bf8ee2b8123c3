import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('letterGrid', {
  length: 'A try has {count, plural, one {# letter} other {# letters}}.',
  marked: '{right, number} in the right place, {elsewhere, number} elsewhere.',
  ofDay: 'Word of the day',
  result: 'Letter grid {tries}/{lives, number}',
  resultOfDay: 'Letter grid {day} {tries}/{lives, number}',
});
