import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('links', {
  damaged:
    '{kind, select, class {This class link is cut short or damaged.} challenge {This challenge link is cut short or damaged.} other {This result code is cut short or damaged.}} Ask for it again, and copy all of it.',
  newer: 'This was made by a newer release of Guess the Word. Reload the page to update.',
  wrongKind:
    '{kind, select, class {This is not a class link.} challenge {This is not a challenge link.} other {This is not a result code.}} It belongs to another part of Guess the Word.',
  tooLarge:
    'A link or a code holds at most {megabytes, number} MB, and this is more. Use a shorter list.',
  invalid:
    'This cannot go in a link. A word needs a letter and at most {word, number} characters, a hint at most {hint, number}, and each setting must be in its range.',
  tooManyCodes: 'This is too much to read at once. Paste the codes from here on again.',
});
