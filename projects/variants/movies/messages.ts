import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('movies', {
  prize: 'Your prize is: ${prize}',
  winner: 'Winner!',
  won: 'You Win!',
  wonPrize: 'You Win! Prize = ${prize, number}',
  lost: 'Game Over. You Lost!',
  gaveUp: 'You gave up.',
  title: 'The title was “{title}”.',
});
