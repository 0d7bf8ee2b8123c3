import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('lists', {
  title: 'My lists',
  yourLists: 'Your lists',
  newList: 'New list',
  none: 'No lists yet. Bring this week’s spellings, your holiday Spanish or your favourite films, then play them in any game or share them with a class.',
  unreadable: 'Your lists could not be read just now. Nothing was changed.',
  tryAgain: 'Try again',
  summary: '{count, plural, one {# word} other {# words}} · {language}',
  delete: 'Delete',
  deleteList: 'Delete {name}',
  isDeleted: 'Deleted',
  undo: 'Undo',
  undoDeleting: 'Undo deleting {name}',
  recentlyDeleted: 'Recently deleted',

  find: 'Find a list or word',
  noneFound: 'No list has that.',
  folderSize: '{count, plural, one {# list} other {# lists}}',
  deleteAll: 'Delete all',

  confirmLeaving: 'What you typed is not saved yet. Leave without it?',
  leave: 'Leave',
});
