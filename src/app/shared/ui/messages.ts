import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('ui', {
  close: 'Close',
  cancel: 'Cancel',
  copy: 'Copy',
  copied: 'Copied.',
  notCopied: 'This browser would not copy it. Select the text and copy it yourself.',
  loadFailed: 'This could not be loaded. Check your connection.',
  tryAgain: 'Try again',
  browserLanguage: 'Like this browser',
  language: 'Interface language',
  mistyped: 'The address may be mistyped or cut short.',
  noSuchPage: 'There is no such page',
  pickGame: 'Pick a game',
});
