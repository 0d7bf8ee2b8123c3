import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('options', {
  strictAccents: 'Strict accents (é is not e)',
  language: 'Language of the words',
  range: '{label} ({min} to {max})',
  outOfRange: 'Give a whole number in that range.',
});
