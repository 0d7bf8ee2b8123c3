import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('friendsRoom', {
  opening: 'Opening a room…',
  tryAgain: 'Try again',
  send: 'Send this link to your friends',
  link: 'Invitation link',
  players: 'Players',
  start: 'Start',
  anyoneStarts: 'Anyone can start once all are here.',
  nextIn: 'Going on in {seconds, number}…',
  rematch: 'Rematch',
  joinRematch: 'Join the rematch',
  otherGame: 'Choose another game',
});
