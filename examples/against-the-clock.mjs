const BONUS = 5;

/** @type {import('guess-the-word/engine').Variant} */
export default {
  id: 'against-the-clock',
  name: 'Against the clock',
  summary: 'Find the word before the time runs out.',
  instructions: [`A right letter adds ${BONUS} seconds.`, 'You can trade a life for a letter.'],
  wholeAnswers: true,
  options: [{ name: 'seconds', label: 'Seconds', type: 'number', min: 5, max: 300, default: 30 }],
  actions: [
    {
      id: 'trade',
      label: 'Trade a life',
      repeats: true,
      letters: (answer, { slots }) =>
        [...answer].filter((_, at) => slots[at]?.status === 'hidden').slice(0, 1),
      effect: () => ({ lives: -1 }),
    },
  ],
  translations: {
    es: {
      name: 'Contra reloj',
      summary: 'Encuentra la palabra antes de que se acabe el tiempo.',
      'instructions.1': `Cada letra acertada suma ${BONUS} segundos.`,
      'instructions.2': 'Puedes cambiar una vida por una letra.',
      'option.seconds': 'Segundos',
      'action.trade': 'Cambiar una vida',
    },
  },
  load: () => ({ words: ['calendar', 'hourglass', 'midnight', 'pendulum', 'sundial'] }),
  deal: ({ entry, options }) => ({ ...entry, lives: 6, seconds: Number(options['seconds']) }),
  effect: ({ filled }) => (filled.length > 0 ? { extraSeconds: BONUS } : undefined),
  refuse: ({ kind }, { livesLeft }) =>
    kind === 'action' && livesLeft === 1 ? 'You cannot trade your last life.' : undefined,
};
