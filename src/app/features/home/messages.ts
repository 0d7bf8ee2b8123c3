import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('home', {
  welcome: 'No account, no adverts, and it all stays on your device.',
  today:
    '{state, select, won {You found today’s word} lost {Today’s word got away} playing {You have begun today’s word} other {Today’s word is waiting}}',
  unfinished: 'The word of {day} is unfinished',
  dayStreak: '{count, plural, one {#-day streak} other {#-day streak}}',
  seeResult: 'See today’s result',
  games: 'Games',
  record: '{won} of {played} won',
  inProgress: 'In progress',
  moreWays: 'More ways to play',
  friendsText: 'At one device, or by a link.',
  stump: 'Stump the coach',
  stumpText: 'Think of any word, and the coach guesses it.',
  lists: 'My lists',
  listsText: 'Paste or open your own words, in any alphabet.',
  forTeachers: 'For teachers',
  setWords: 'Set words for a class',
  forPupils: 'For pupils',
  assignments: 'My assignments',
  forDevelopers: 'For developers',
  inspector: 'Watch the machine in the inspector',
});
