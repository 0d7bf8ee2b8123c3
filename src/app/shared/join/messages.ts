import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('seat', {
  join: 'Join',
  code: 'Game code',
  joinGame: 'Join a class game',
  joinSummary: 'Type the code from your teacher.',
});
