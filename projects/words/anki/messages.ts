import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('readAnki', {
  cloze: 'In a cloze note, each gap is a word and the sentence is its hint.',
  mediaLeftOut:
    'Left out: {kinds, select, sounds {the sound of {sounds, plural, one {# note} other {# notes}}} pictures {the pictures of {pictures, plural, one {# note} other {# notes}}} other {the sound of {sounds, plural, one {# note} other {# notes}} and the pictures of {pictures, plural, one {# note} other {# notes}}}}.',
  otherType:
    'Notes of the type “{type}” have other fields. Their words come from “{word}”{hasHint, select, true {, and their hints from “{hint}”} other {}}.',
  damaged: 'The Anki package is damaged or cut short. Export or download it again.',
  tooManyNotes:
    'The package has more than the limit of {limit, number} notes. In Anki, export a smaller deck.',
  tooLarge:
    'The notes of the package are larger than the limit of {megabytes} MB. In Anki, export a smaller deck, without its scheduling.',
});
