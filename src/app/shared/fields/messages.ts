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
});
