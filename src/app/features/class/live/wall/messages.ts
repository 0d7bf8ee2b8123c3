import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('wall', {
  goTo: 'Scan the QR code, or go to',
  locked: 'The room is locked',
  joined: '{count, plural, =0 {Waiting for pupils…} one {# pupil is in} other {# pupils are in}}',
  start: 'Start',
  showAnswer: 'Show the answer',
  showPodium: 'Show the podium',
  pause: 'Pause',
  skip: 'Skip this word',
  end: 'End the game',
  endCost: 'The game goes to the podium, and cannot be taken up again.',
  finished: '{count, number} of {total, number} finished',
  solved: '{count, plural, =0 {A hard one!} one {# pupil solved it} other {# pupils solved it}}',
  leaders: 'In the lead',
  podium: 'Well played, everyone!',
  hardest: 'The hardest words',
  missedBy: 'Missed by {count, number} of {total, number}',
  meanMistakes: 'Mistakes on average: {mistakes, number}',
  toMarkbook: 'Put it in the markbook',
});
