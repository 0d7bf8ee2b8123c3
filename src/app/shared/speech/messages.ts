import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('speech', {
  hear: 'Hear the word',
  hearSlowly: 'Hear it slowly',
  noVoice: 'This device has no voice for {language}.',
  voicesOf: 'Voices for',
  voice: 'Voice',
  tryVoice: 'Hear this voice',
});
