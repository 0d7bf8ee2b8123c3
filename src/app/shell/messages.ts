import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('shell', {
  menu: 'Menu',
  pages: 'Pages',
  lists: 'My lists',
  schoolClass: 'Class',
  learn: 'Learn',
  friends: 'Friends',
  privacy: 'Privacy',
  statistics: 'Statistics',
  settings: 'Settings',
  languageNotLoaded: 'That language could not be loaded. Check your connection.',
  notFound: 'Not found',
  notLoaded: 'This page did not load',
  notInFrame: 'This page needs a tab of its own',
  openInTab: 'Open it in a new tab',
  cannotSave:
    'This browser cannot save: its storage is full or blocked. You can play on, but only until you close this tab.',
  cannotRead:
    'Your saved data cannot be read just now, so some of it may not show. It has not been changed.',
  downloadBackup: 'Download a backup',
  setAside: 'Some saved data is damaged or comes from a newer release, and was set aside.',
  downloadSetAside: 'Download it in Settings',
  offlineReady: 'Ready to play offline',
  updateReady: 'A new version is ready.',
  updateNow: 'Update now',
  updateLater: 'Later',
  staleCopy: 'The copy of the game on this device is incomplete. Your saved games are safe.',
  reload: 'Reload',
});
