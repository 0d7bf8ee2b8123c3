// Word list: plain hangman with hints, on a pack or the player’s own words.
import type { Variant } from 'guess-the-word/engine';
import { PICTURE_LANGUAGES } from '../pictures/pictures';
import { PACKS } from './packs/packs';

export const wordList: Variant = {
  id: 'word-list',
  name: 'Word list',
  summary: 'Words with hints, from a pack or from a list of your own.',
  instructions: [
    'Guess a letter, or the whole word.',
    'Five wrong guesses are allowed, and the sixth loses.',
  ],
  wholeAnswers: true,
  languages: PICTURE_LANGUAGES,
  options: [
    {
      name: 'pack',
      label: 'Pack',
      choosesWords: true,
      type: 'choice',
      choices: Object.entries(PACKS).map(([value, { label }]) => ({ value, label })),
      default: 'animals',
    },
  ],
  load: ({ pack }, { language = 'en' }) => PACKS[String(pack)]!.load(language),
  deal: ({ entry }) => ({ ...entry, lives: 6 }),
};
