import { defineMessages } from 'guess-the-word/engine';

export const messages = defineMessages('wheel', {
  spinOrBuy: 'Spin, buy a vowel for ${price}, or solve it.',
  spinOrSolve: 'Spin the wheel, or solve it.',
  callConsonant: 'Guess a consonant for ${wedge, number} a place, or solve it.',
  onlyVowels: 'Only vowels are left. Guess one, or solve it.',
  solveOnly: 'This one has no letters to call. Guess all of it.',
  spinFirst: 'A consonant needs a spin first.',
  alreadySpun: 'After a spin, guess a consonant or the whole answer.',
  cannotBuy: 'A vowel costs ${price}, and you have ${money, number}.',
  bankrupt: 'Bankrupt! This round’s money is gone.',
  youKeep: 'You keep ${money, number}.',
  playerKeeps: '{player} solved it, and keeps ${money, number}.',
});
