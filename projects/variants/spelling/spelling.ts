import { isRightAnswer, type Entry, type RoundView, type Variant } from 'guess-the-word/engine';
import { PICTURE_LANGUAGES } from '../pictures/pictures';
import { PACKS } from '../word-list/packs/packs';
import { marked, type Marked } from './marks';
import { messages } from './messages';

/** A hint that is only the word would spell it out. */
export function usableHint({ word, hint }: Entry, language = 'en'): string | null {
  return hint && !isRightAnswer(hint, word, { language, strictAccents: false }) ? hint : null;
}

/** The wrong tries so far, each with its marks. */
const triesOf = ({ facts }: RoundView) => facts['tries'] as Marked[][];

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
    'Accents count, and capitals do not.',
    'A wrong try shows which of its letters stand in the right place.',
  ],
  wholeAnswers: 'only',
  strictAccents: true,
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

  // One fixed word needs no clue: whoever set it can say it.
  suits: (entry, { entries, options }) =>
    Boolean(options['spoken'] || entries.length === 1 || entry.picture || usableHint(entry)),

  deal: ({ entry, spelling: { language } }) => ({
    ...entry,
    hint: usableHint(entry, language),
    lives: 3,
    facts: { tries: [] },
  }),

  effect({ guess, answer, livesLost }, round) {
    if (guess.kind !== 'answer' || livesLost === 0) return undefined;
    return { facts: { tries: [...triesOf(round), marked(guess.text, answer, round.spelling)] } };
  },

  describe(round) {
    if (round.state === 'won') return undefined;
    const [text, slots] = [lastWritten(round)!, triesOf(round).at(-1)!];
    if (!slots.some(({ mark }) => mark === 'right')) return messages.noneRight({ text });
    const letters = slots.map((slot) => (slot.mark === 'wrong' ? '_' : slot.text)).join('');
    return messages.someRight({ text, letters });
  },

  ending(round) {
    const [text, answer] = [lastWritten(round), round.answer!];
    const hasWon = round.state === 'won';
    return [
      hasWon ? messages.spelledRight : messages.notQuite,
      text && !hasWon ? messages.besideOwn({ text, answer }) : messages.rightSpelling({ answer }),
    ];
  },
};
