import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('ui', {
  appName: 'Guess the Word',
  myLists: 'My lists',
  pageTitle: '{page} · {app}',
});
