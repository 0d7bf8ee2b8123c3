import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('ui', {
  appName: 'Guess the Word',
  pageTitle: '{page} · {app}',
  copy: 'Copy',
  copied: 'Copied.',
  notCopied: 'This browser would not copy it. Select the text and copy it yourself.',
  loadFailed: 'This could not be loaded. Check your connection.',
  tryAgain: 'Try again',
});
