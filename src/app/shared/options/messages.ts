import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('options', {
  strictAccents: 'Strict accents (é is not e)',
  capitalsCount: 'Capitals count',
  language: 'Language of the words',
  range: '{label} ({min} to {max})',
  direction: 'Direction',
  fromTo: '{from} to {to}',
  mixed: 'Both ways, mixed',
});

export const supportMessages = defineMessages('supports', {
  readerTypeface: 'A typeface for early readers',
  wideSpacing: 'Wider spacing',
  tint: 'A tinted background',
  moreTime: 'Half as much time again',
  moreLives: 'Three more lives',
  young: 'The setting for young children',
});
