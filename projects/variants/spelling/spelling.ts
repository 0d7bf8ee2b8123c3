// Spelling: write the whole word from a clue, in three tries.
import {
  isOnlyTheWord,
  type Entry,
  type MarkedTile,
  type RoundView,
  type Variant,
} from 'guess-the-word/engine';
import { PICTURE_LANGUAGES } from '../pictures/pictures';
import { PACKS } from '../word-list/packs/packs';
import { markTry, type Slip } from './marks';
import { messages } from './messages';

/** A hint that is only the word would spell it out. */
export function usableHint({ word, hint }: Entry, language = 'en'): string | null {
  return hint && !isOnlyTheWord(word, hint, language) ? hint : null;
}

/** The wrong tries so far, each with its marks. */
const triesOf = ({ facts }: RoundView) => facts['tries'] as MarkedTile[][];

function lastWritten({ turns }: RoundView): string | undefined {
  const guess = turns.at(-1)?.guess;
  return guess?.kind === 'answer' ? guess.text : undefined;
}

export const spelling: Variant = {
  id: 'spelling',
  name: 'Spelling',
  summary: 'Get a clue, and write the whole word.',
  instructions: [
    'Write the whole word that the clue stands for. You have three tries.',
    'Accents, apostrophes, hyphens and spaces count.',
    'A wrong try shows which of its letters stand in the right place.',
  ],
  wholeAnswers: 'only',
  strictAccents: true,
  marksSpelling: true,
  countsTries: true,
  speaksWord: true,
  languages: PICTURE_LANGUAGES,
  options: [
    {
      name: 'pack',
      label: 'Pack',
      choosesWords: true,
      type: 'choice',
      choices: Object.entries(PACKS)
        .filter(([value]) => value !== 'dictionary')
        .map(([value, { label }]) => ({ value, label })),
      default: 'animals',
    },
    { name: 'spoken', label: 'The words are read aloud', type: 'flag' },
  ],

  load: ({ pack }, { language = 'en' }) => PACKS[String(pack)]!.load(language),

  deal: ({ entry, forms, spelling: { language } }) => ({
    ...entry,
    hint: usableHint({ word: forms.join('|'), hint: entry.hint }, language),
    lives: 3,
    facts: { tries: [] },
  }),

  showsWord: ({ hint, picture, photo, options }) =>
    !hint && !picture && !photo && !options['spoken'],

  effect({ guess, forms, livesLost }, round) {
    if (guess.kind !== 'answer' || livesLost === 0) return undefined;
    const marking = { language: round.spelling.language, capitalsCount: round.capitalsCount };
    const { slots, slip } = markTry(guess.text, forms, marking);
    return { facts: { tries: [...triesOf(round), slots], slip } };
  },

  board: (round) => ({ rows: triesOf(round) }),

  describe(round) {
    if (round.state === 'won') return undefined;
    const [text, slots] = [lastWritten(round)!, triesOf(round).at(-1)!];
    const slip = round.facts['slip'] as Slip | null | undefined;
    if (slip) return messages[slip]({ text });
    if (!slots.some(({ mark }) => mark === 'right')) return messages.noneRight({ text });
    const letters = slots.map((slot) => (slot.mark === 'wrong' ? '_' : slot.text)).join('');
    return messages.someRight({ text, letters });
  },

  status: ({ capitalsCount }) => (capitalsCount ? [messages.capitalsCount] : []),

  ending(round) {
    const [text, answer] = [lastWritten(round), round.written!];
    const hasWon = round.state === 'won';
    return [
      hasWon ? messages.spelledRight : messages.notQuite,
      text && !hasWon ? messages.besideOwn({ text, answer }) : messages.rightSpelling({ answer }),
    ];
  },
};
