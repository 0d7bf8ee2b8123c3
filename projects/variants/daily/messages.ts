import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('daily', {
  wordOfDay: 'The word of {date}',
  practice: 'Practice with the word of {date}. It does not count as the day’s round.',
  ownList: 'A word from your own list. It does not count as the day’s round.',
  alreadyPlayed: 'You have already had today’s word. A new one comes at midnight.',
  title: 'Guess the Word {date}',
  titleWithLanguage: 'Guess the Word {date} ({language})',
  practiceTitle: 'Guess the Word {date} (practice)',
  practiceTitleWithLanguage: 'Guess the Word {date} ({language}, practice)',
  ownListTitle: 'Guess the Word {date} (own list)',
  languageName:
    '{code, select, es {Spanish} fr {French} de {German} pt {Portuguese} other {{code}}}',
  won: 'Won with {livesLeft}/{lives} lives left',
  lost: 'Lost',
  gaveUp: 'Gave up',
});
