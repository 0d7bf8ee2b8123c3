import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('readRegister', {
  title: 'It is a title above the names.',
  noName: 'The name is missing.',
  notAName: '“{name}” is not a pupil’s name.',
  longName: 'The name is longer than {limit} characters.',
  adult: '“{name}” is a teacher or another adult.',
  left: '“{name}” is marked as no longer in the class.',
  repeat: '“{name}” is in the register already, with the same ID.',
  namesakes: 'More than one pupil is called {names}.',
  noPupils: 'The file has no pupil’s name.',
  notARegister: 'The file holds flashcards, not a register.',
  tooLong: 'The register has more than the limit of {limit, number} rows. Export one class.',
});
