import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('settings', {
  title: 'Settings',
  look: 'Look',
  theme: 'Theme',
  systemTheme: 'Like this device',
  lightTheme: 'Light',
  darkTheme: 'Dark',
  picture: 'Picture',
  playing: 'Playing',
  keyOrder: 'Key order',
  typeToGuess: 'Typing a letter guesses it (turn this off for speech input)',
  sound: 'Sounds',
  vibration: 'Vibration, on devices that have it',
  young: 'For young children: small letters, large keys, no gallows, and the word read aloud',
  onlineVoices: 'Allow voices that send the word over the network',
  timeLimits: 'Time limits, in games that have them',
  normalTime: 'Normal',
  longerTime: 'Longer',
  noTime: 'Off',
  licence:
    'Guess the Word is free software under the MIT licence. It builds on the work of others.',
  dataCredits: 'Word data',
  codeCredits: 'Code',

  backup: 'Backup',
  backupExplained:
    'Your games, lists, statistics and settings are kept in this browser only, and so are classes that are on no server. One file takes them to another device, where importing adds them to what is there.',
  download: 'Download a backup',
  import: 'Import a backup',
  downloaded: 'The backup holds {count, plural, one {# item} other {# items}}.',
  downloadedIncomplete:
    'This backup is incomplete: the browser’s storage could not be read, so it holds only {count, plural, one {# item} other {# items}} from this visit. Keep it, and try again.',
  cannotRead: 'The browser’s storage could not be read, so nothing was done. Try again.',
  tooLarge: 'This file is larger than {megabytes} MB, the most that can be imported.',
  damaged: 'This file is not a Guess the Word backup, or it is damaged or cut short.',
  newer: 'This backup comes from a newer release. Update the game, then import it again.',
  imported: 'Imported {count, plural, one {# new item} other {# new items}}.',
  nothingNew: 'Nothing new to import.',
  importedIncomplete: 'This backup was incomplete when it was made, so some things may be missing.',
  importedUnsaved:
    'This browser cannot save, so what was imported lasts only until this tab closes.',
  unreadable: '{count, plural, one {# item} other {# items}} could not be read.',
  keptOurs: '{what}: kept this device’s.',
  keptTheirs: '{what}: took the backup’s.',
  keptBoth: '{what}: combined this device’s and the backup’s.',
  trashed: 'What was left out is under “Recently deleted”, and can be brought back.',
  setAside:
    '{count, plural, one {# saved item} other {# saved items}} could not be read: damaged, or from a newer release. Nothing was changed, and a later release may import this file.',
  downloadSetAside: 'Download what was set aside',

  deleted: 'Recently deleted',
  deletedExplained:
    'Whatever you delete stays here for {days, plural, one {# day} other {# days}}.',
  deletedUnreadable: 'This could not be read just now, so some things may be missing.',
  nothingDeleted: 'Nothing is here now.',
  pagesOfDeleted: 'Pages of deleted things',
  bringBack: 'Bring back',
  bringBackThing: 'Bring back: {what}',
  broughtBack: 'Brought back',
  deleteForGood: 'Delete for good',
  deleteThingForGood: 'Delete for good: {what}',
  confirmForGood: 'Delete this for good?',
  deletedForGood: 'Deleted for good',

  named: '{kind} “{name}”',
  otherCopy: '{what} (another copy)',
  removedWord: '“{word}” from “{list}”',
  removedWords: '{count, plural, one {# word} other {# words}} from “{list}”',
  gameKind: 'Game',
  roundKind: 'Finished round',
  duelKind: 'Two players',
  stumpKind: 'Stump the coach',
  listKind: 'List',
  classKind: 'Class',
  assignmentKind: 'Assignment',
  resultKind: 'Pupil’s result',
  pupilKind: 'Pupil',
  otherKind: 'Item',
});

export const privacyMessages = defineMessages('privacy', {
  onDevice: 'On this device',
  deviceKeeps:
    'Your own games, lists, statistics and settings are kept in this browser until you clear them.',
  noTracking: 'There are no adverts, no cookies and no tracking.',
  onServer: 'On the server',
  noServer:
    'Nothing. This site only sends you its files. A class link or a result code holds its words and name itself, and goes only where you send it.',
  ofPupils:
    'Of a pupil in a class: the name, group and school ID that the teacher gave, any help to take part, and their answers, marks and days of practice.',
  ofGuests: 'Of a guest or a friend in a room: the name that they typed, and how they played.',
  ofTeachers:
    'Of a teacher: the name that they gave, and their classes, lists, recordings and photos.',
  whoSees:
    'A class’s teachers see its marks, and so can whoever runs the server. Players in a room see each other’s names and points. The server stores no network address, and its log holds no name.',
  howLong: 'For how long',
  keptFor:
    'A class or a game is kept for up to {days, plural, one {# day} other {# days}} after it was last used, and can be brought back for {more, number} more. A teacher can erase a pupil or a class at once.',
  backups:
    'What is erased stays in the server’s backups for {days, plural, one {# day} other {# days}}.',
  otherBackups: 'Whoever runs the server may keep backups of their own.',
  whomToAsk: 'Whom to ask',
  askTeacher:
    'To see or erase what is kept about you or your child, ask the teacher, or whoever gave you this site’s address.',
  askContact: 'This server is run by: {contact}',
});
