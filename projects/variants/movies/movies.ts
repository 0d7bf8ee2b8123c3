// Movie titles: a prize for each letter, and help once a round.
import type { RoundView, Variant } from 'guess-the-word/engine';
import { messages } from './messages';

const PRIZES = [10, 20, 30, 40, 50];
const TITLES = [
  'Lethal Weapon',
  "O' Brother, Where Art Thou?",
  'Lord of the Rings',
  'Back to the Future',
  'Jurassic Park',
  'The Wizard of Oz',
  'Finding Nemo',
  'Raiders of the Lost Ark',
  "Singin' in the Rain",
  'Ghostbusters',
];

/** Each place that a guessed letter fills pays the prize. Help and the whole title pay nothing. */
function earned({ state, turns, facts }: RoundView): number {
  if (state === 'lost' || state === 'revealed') return 0;
  const letters = turns.filter(({ guess }) => guess.kind === 'letter');
  return letters.flatMap(({ filled }) => filled).length * Number(facts['prize']);
}

export const movies: Variant = {
  id: 'movies',
  name: 'Movie titles',
  summary: 'Name the film, and win a prize for every letter that you find.',
  instructions: [
    'A right letter pays the prize for each place that it fills.',
    'Help shows every R, S, T, L, N and E. It is free, and works once a round.',
    'The third wrong letter or title loses the round, and its money.',
  ],
  hiddenAs: '*',
  answerName: 'title',
  wholeAnswers: 'menu',
  options: [
    {
      name: 'pack',
      label: 'Titles',
      choosesWords: true,
      type: 'choice',
      choices: [
        { value: 'ten', label: 'Ten favourites' },
        { value: 'family', label: '150 family films' },
      ],
      default: 'ten',
    },
    {
      name: 'prize',
      label: 'Prize',
      type: 'choice',
      choices: [
        { value: 'random', label: 'Random' },
        ...PRIZES.map((prize) => ({ value: String(prize), label: `$${prize}` })),
      ],
      default: 'random',
    },
  ],
  actions: [
    {
      id: 'help',
      label: 'Help',
      enterPrompt: 'Hit enter key for help',
      letters: () => ['R', 'S', 'T', 'L', 'N', 'E'],
    },
  ],
  scoring: { label: 'Earned', prefix: '$', score: earned },

  load: async ({ pack }) => ({
    words: pack === 'family' ? (await import('./packs/family')).titles : TITLES,
  }),

  deal({ entry, options, random }) {
    const prize = options['prize'] === 'random' ? random.pick(PRIZES) : Number(options['prize']);
    return { ...entry, lives: 3, facts: { prize } };
  },

  status: ({ facts }) => [messages.prize({ prize: Number(facts['prize']) })],

  ending(round) {
    if (round.state !== 'won') {
      const headline = round.livesLeft === 0 ? messages.lost : messages.gaveUp;
      return [headline, messages.title({ title: round.written! })];
    }
    const prize = earned(round);
    return [messages.winner, prize > 0 ? messages.wonPrize({ prize }) : messages.won];
  },
};
