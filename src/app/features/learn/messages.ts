import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('learn', {
  invitation: 'Meet a word, guess it, spell it. A few minutes a day, and it stays.',
  unreadable: 'Your progress could not be read just now. Nothing is lost.',
  learner: 'Who is learning?',
  noName: 'No name',
  anotherLearner: 'Another learner’s name',
  addLearner: 'Add',
  takeAlong: 'Take them along to {name}',
  nameTaken: '{name} is here already.',

  mix: '{reviews, number} to review, {fresh, number} new',
  start: 'Start',
  goOn: 'Go on',
  newPerDay: 'New words a day',

  myWords: 'Words that I am learning',
  missedWords: 'Missed in games',
  pause: 'Pause',
  resume: 'Resume',
  paused: 'Paused',
  deckAction: '{action}: {name}',
  addWords: 'Choose words to learn',
  assignments: 'Assignments',
  packs: 'Packs',
  packLanguage: 'Language of the packs',
  words: 'Words',
  notLoaded: 'These words could not be loaded. Check the connection, and try again.',
});
