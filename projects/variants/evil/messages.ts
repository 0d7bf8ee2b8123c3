import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('evil', {
  noWordOfLength: 'This list has no word of {length} letters.',
});
