// Classic: one letter at a time, at three levels.
import type { Options, Variant } from 'guess-the-word/engine';
import { DICTIONARY_LANGUAGES, loadDictionary } from '../dictionary/dictionary';
import { messages } from './messages';

const LEVELS = {
  beginner: { lives: 9, longest: 6, words: ['CAT', 'WREN', 'MOUSE', 'GERBIL'] },
  // RAGWORD is no typing error: see docs/rules.md.
  intermediate: { lives: 8, longest: 7, words: ['ROSE', 'GRASS', 'WILLOW', 'RAGWORD'] },
  advanced: { lives: 7, longest: 8, words: ['SHIRT', 'JACKET', 'SANDALS', 'TROUSERS'] },
};

const levelOf = (options: Options) => LEVELS[options['level'] as keyof typeof LEVELS];

/** A plain `toUpperCase` would turn `ß` into two letters. */
const inCapitals = (word: string) => word.replaceAll('ß', 'ẞ').toUpperCase();

export const classic: Variant = {
  id: 'classic',
  name: 'Classic',
  summary: 'One letter at a time, at three levels.',
  instructions: [
    'Guess the word one letter at a time. A wrong letter costs one guess.',
    'A beginner has nine guesses, an intermediate player eight and an advanced player seven.',
  ],
  hiddenAs: '-',
  languages: DICTIONARY_LANGUAGES,
  options: [
    {
      name: 'level',
      label: 'Level',
      type: 'choice',
      choices: Object.keys(LEVELS).map((value) => ({ value, label: value.toUpperCase() })),
      default: 'beginner',
    },
    { name: 'big-dictionary', label: 'Big dictionary', type: 'flag', choosesWords: true },
  ],

  async load(options, { language = 'en' }) {
    const { words, longest } = levelOf(options);
    if (language === 'en' && !options['big-dictionary']) return { words };
    const shortEnough = (await loadDictionary(language)).filter(
      ({ word }) => word.length <= longest,
    );
    return { words: shortEnough.map(({ word }) => inCapitals(word)), language };
  },

  deal: ({ entry, options }) => ({ ...entry, lives: levelOf(options).lives }),

  ending({ state, livesLeft }) {
    if (state === 'won') return [messages.won];
    return livesLeft === 0 ? [messages.lost] : [];
  },
};
