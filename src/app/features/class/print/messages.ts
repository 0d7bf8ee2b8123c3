import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('print', {
  scan: 'Scan the code with a camera.',
  play: 'Give your name, and guess each word.',
  playByCard: 'If it asks, give the code on your card. Then guess each word.',
  handIn: 'At the end, press “Hand it in”.',
  name: 'Name',
  date: 'Date',
  fillIn: 'Write one letter in each box.',
  answerKey: 'Answer key',
  withKey: 'With the answer key, on a page of its own',
  withBank: 'With the words to choose from',
  tooMany: 'A worksheet takes the first {count, number} words.',
});
