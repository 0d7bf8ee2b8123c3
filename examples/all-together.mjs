const PRICE = 3;

/** @type {import('guess-the-word/engine').Variant} */
export default {
  id: 'all-together',
  name: 'All together',
  summary: 'Take turns, share your lives, and win as a team.',
  instructions: [
    'Each player makes one guess in turn. A right letter earns a point for each place.',
    `The team can spend ${PRICE} points on another life.`,
  ],
  wholeAnswers: true,
  players: 'together',
  options: [
    { name: 'team', label: 'Team name', type: 'text', default: 'The Owls' },
    { name: 'names', label: 'Players', type: 'text', default: 'Ada, Ben', namesPlayers: true },
  ],
  actions: [
    { id: 'life', label: 'Buy a life', repeats: true, cost: PRICE, effect: () => ({ lives: 1 }) },
  ],
  scoring: { label: 'Points', winnerKeeps: true },
  load: () => ({ words: ['assembly', 'ensemble', 'orchestra', 'partners', 'teammates'] }),
  deal: ({ entry }) => ({ ...entry, lives: 4 }),
  effect: ({ filled }) => ({ points: filled.length, passTurn: true }),
  status: ({ options }) => [`Team: ${options['team']}`],
};
