import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('solver', {
  noWordFits: 'No word on the list fits.',
  nothingHidden: 'No letter is hidden. Mark each hidden letter with “_”.',
  noLives: 'The coach needs a whole number of lives, and at least one.',
  missedButShown: 'A missed letter also shows in the word.',
  noLetterLeft: 'The coach has tried every letter, and a place is still empty.',
  onlyGuess: 'No word on the list fits, so this is only a guess from how words are spelt.',

  stumpLength: 'A word can have from 1 to {most} letters.',
  stumpOver: 'This round is over.',
  letterAsked: '{letter} has been answered already.',
  noSuchPlace: 'The places run from 1 to {length}.',
  placeTaken: 'Place {place} already holds {letter}.',
  otherLength:
    '“{word}” has {actual, plural, one {# letter} other {# letters}}, but you said {said}.',
  saidAbsent:
    'You said that there is no {letter}, but “{word}” has it at {count, plural, one {place} other {places}} {actual}.',
  saidPresent: 'You marked {letter}, but “{word}” has none.',
  otherPlaces: 'You marked {letter} at {said}, but “{word}” has it at {actual}.',
});
