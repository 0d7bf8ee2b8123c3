import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('classicBoard', {
  title: 'GUESS THE WORD',
  word: 'Word',
  remaining: 'GUESSES REMAINING',
  reset: 'reset',
  answer: 'answer',
});
