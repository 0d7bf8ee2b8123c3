import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('stateFile', {
  damaged: 'Your saved games are damaged. They were set aside as {path}',
  newer: 'Your saved games are from a newer release. They were set aside as {path}',
  notSaved:
    'This game cannot be saved ({cause}). Set HANGMAN_HOME to a folder that you can write to.',
});
