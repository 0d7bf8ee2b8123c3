import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('home', {
  carryOn: 'Carry on with {name}',
  playOn: 'Play on: {name}',
  playToday: 'Play today’s word',
  day: '{day}: {state, select, won {won} lost {lost} other {not played}}',
  week: 'The last seven days',
});
