import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('fields', {
  openFile: 'Open a word file',
  previousPage: 'Previous',
  nextPage: 'Next',
  pageNumber: 'Page (1 to {count, number})',
  pageShown: 'Page {page, number} of {count, number}',
  language: 'Language',
  chooseLanguage: 'Choose…',
  likelyLanguages: 'These fit the letters',
  languages: 'Languages',
  required: 'Fill this in.',
  invalid: 'This cannot be used.',
  tooLong: 'This can have at most {most, plural, one {# character} other {# characters}}.',
  tooSmall: 'Give {least, number} or more.',
  tooLarge: 'Give {most, number} or less.',
  wholeNumber: 'Give a whole number from {min, number} to {max, number}.',
  unfinishedDate: 'Finish the date, or clear it.',
  unfinishedTime: 'Finish the date and the time, or clear them.',
  tooEarly: 'That is too early.',
  tooLate: 'That is too late.',
});
