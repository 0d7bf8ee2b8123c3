import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('seat', {
  join: 'Join',
  code: 'Game code',
  joinGame: 'Join a class game',
  joinSummary: 'Type the code from your teacher, or the one on your card.',
  cardCode: 'The code on your card',
  signIn: 'Sign in',
  needsCode: 'Type the code first.',
  privacy: 'What this site keeps',
  myWork: 'My class work',
  classNames: 'Find your name',
});

export const friendsMessages = defineMessages('friends', {
  title: 'Play with friends',
  invite: 'Invite friends',
});
