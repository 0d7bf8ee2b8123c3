// The rules of play on a server, and what each player is shown. Start at `act.ts`.
export * from './act';
export * from './clocks';
export * from './points';
export * from './projections';
export * from './rounds';
export * from './state';
