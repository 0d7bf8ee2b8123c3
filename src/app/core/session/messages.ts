import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('session', {
  tookUp: 'This game went on in another tab. You now see it as it stands.',
  waitsForNextRound: 'This applies from the next round.',
});
