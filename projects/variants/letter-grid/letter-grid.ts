// Letter grid: six tries at a word, each marked letter by letter. It uses only what a plug-in can.
import {
  dayNumber,
  hasLetter,
  keyOf,
  roundIdOfDay,
  slotsOf,
  type Mark,
  type MarkedTile,
  type RoundView,
  type Variant,
} from 'guess-the-word/engine';
import { marksOf } from './marks';
import { messages } from './messages';

const USUAL_LENGTH = 5;
/** A prime above any list's length, so that the days visit every word, far from alphabetical order. */
const DAY_STRIDE = 100_003;
const WORST_FIRST: Mark[] = ['absent', 'elsewhere', 'right'];
const SQUARES: Partial<Record<Mark, string>> = { right: '🟩', elsewhere: '🟨', absent: '⬛' };

const lettersOf = (text: string) => slotsOf(text).filter(hasLetter);
const rowsOf = ({ facts }: RoundView) => facts['rows'] as MarkedTile[][];

/** Letters that share a key, as e and é may, are the same. */
function keysOf(text: string, { keys, spelling }: RoundView): string[] {
  const letters = keys.map(({ letter }) => letter);
  return lettersOf(text).map((slot) => keyOf(slot, letters, spelling) ?? slot.toLowerCase());
}

export const letterGrid: Variant = {
  id: 'letter-grid',
  name: 'Letter grid',
  summary: 'Six tries at a word, and each shows which letters are in it.',
  instructions: [
    'Try a whole word that fills the row. You have six tries.',
    'A letter is marked ✓ in its place, ↔ if it belongs elsewhere, and ✕ if the word has no more of it.',
  ],
  wholeAnswers: 'only',
  onlyWords: true,
  countsTries: true,
  usesHistory: true,
  languages: ['en', 'es', 'fr', 'de', 'pt'],
  options: [
    {
      name: 'length',
      label: 'Letters',
      type: 'number',
      min: 4,
      max: 8,
      default: USUAL_LENGTH,
      choosesWords: true,
    },
  ],

  async load({ length }, { pack }) {
    const { words, language } = await pack('short-words');
    return { language, words: words.filter((word) => lettersOf(String(word)).length === length) };
  },

  deal({ entry, entries, options, ownWords, today, history, language }) {
    const isPlayed = history.some(({ id }) => id === roundIdOfDay('letter-grid', today, language));
    const oncePerDay = !ownWords && !isPlayed && options['length'] === USUAL_LENGTH;
    const dealt = oncePerDay
      ? entries.at((dayNumber(today) * DAY_STRIDE) % entries.length)!
      : entry;
    return { ...dealt, lives: 6, oncePerDay, facts: { rows: [], oncePerDay } };
  },

  refuse(guess, { slots }) {
    const count = slots.filter(({ status }) => status !== 'fixed').length;
    const fits = guess.kind !== 'answer' || lettersOf(guess.text).length === count;
    return fits ? undefined : messages.length({ count });
  },

  effect({ guess, answer, livesLost }, round) {
    if (guess.kind !== 'answer') return undefined;
    const marks = marksOf(keysOf(guess.text, round), keysOf(answer, round));
    // Another form of the entry wins too, whatever its letters.
    const row = lettersOf(guess.text).map((text, at) => ({
      text,
      mark: livesLost ? marks[at]! : 'right',
    }));
    return { facts: { rows: [...rowsOf(round), row] } };
  },

  board(round) {
    const rows = rowsOf(round);
    const tiles = WORST_FIRST.flatMap((best) => rows.flat().filter(({ mark }) => mark === best));
    const keys = Object.fromEntries(tiles.map(({ text, mark }) => [keysOf(text, round)[0], mark]));
    return { rows, keys, isGrid: true };
  },

  describe(round) {
    if (round.state === 'won') return undefined;
    const count = (wanted: Mark) =>
      rowsOf(round)
        .at(-1)!
        .filter(({ mark }) => mark === wanted).length;
    return messages.marked({ right: count('right'), elsewhere: count('elsewhere') });
  },

  status: ({ facts }) => (facts['oncePerDay'] ? [messages.ofDay] : []),

  share(round) {
    const { state, lives, day, facts } = round;
    const rows = rowsOf(round);
    const tries = state === 'won' ? String(rows.length) : 'X';
    return [
      facts['oncePerDay']
        ? messages.resultOfDay({ day, tries, lives })
        : messages.result({ tries, lives }),
      ...rows.map((row) => row.map(({ mark }) => SQUARES[mark]).join('')),
    ];
  },
};
