import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('classic', {
  won: 'YOU WIN',
  lost: 'YOU LOSE',
});
