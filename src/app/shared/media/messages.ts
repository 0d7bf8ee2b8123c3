import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('media', {
  photo: 'A photo clue',
  silent: 'Nothing was heard. Speak a little louder, or come closer.',
  tooLong: 'A recording can last {seconds, number} seconds at most.',
  tooLarge: 'A sound or picture file can have {megabytes, number} MB at most.',
  notSound: 'This browser cannot read that as a sound. Try an MP3 or WAV file.',
  notPicture: 'This browser cannot read that as a picture. Try a JPEG or PNG file.',
  importing: 'Taking over sound and pictures: {count, number} of {total, number}',
  someLeftOut:
    'A package brings {most, number} sounds and pictures at most. The words after those come without. Choose fewer decks to have them.',
});
