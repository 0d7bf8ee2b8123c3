// Spaced repetition: which words come today, at which step, and when each comes back.
export * from './agenda';
export * from './decks';
export * from './schedule';
export * from './practice';
