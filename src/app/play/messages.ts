import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('play', {
  rules: 'Rules',
  options: 'Options',
  coach: 'Coach',
  inspector: 'Inspector',
  archive: 'Past days',
  close: 'Close',
  wordsAndOptions: 'Words and options',
  playWith: 'Play with',
  ownWords: 'This game’s own words',
  startNow: 'Give this round up and start now',
  todaysWord: 'Today’s word · {day}',
  practiceOf: 'Practice · {day}',
  playToday: 'Play today’s word',
  playPastDay: 'Play a past day',
  archiveNote: 'Practice leaves your streak as it is.',
  earlier: 'Earlier days',
  dayOutcome: '{day}: {outcome, select, won {won} lost {lost} playing {begun} other {not played}}',
  dayStreak: '{count, plural, one {#-day streak} other {#-day streak}}',
  winStreak: '{count, plural, one {# win in a row} other {# wins in a row}}',
  nextWordIn: 'Next word in {time}',
});
