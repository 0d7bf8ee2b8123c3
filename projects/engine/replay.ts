import type { GameEvent } from './machine';
import type { Move } from './move';
import type { Round } from './round';

export function eventOf(move: Move): GameEvent {
  if (move.kind === 'reveal') return { type: 'REVEAL' };
  if (move.kind === 'timeout') return { type: 'TIMEOUT' };
  return move.kind === 'hint' ? { type: 'HINT' } : { type: 'GUESS', guess: move };
}

/** The events that bring the machine to where this round stands, by its recorded outcomes. */
export function eventsOf(round: Round): GameEvent[] {
  const { hintAsked, timedOut, ...dealt } = round;
  return [
    { type: 'START', round: { ...dealt, turns: [], revealed: false } },
    ...(hintAsked ? [{ type: 'HINT' as const }] : []),
    ...round.turns.map((turn) => ({ type: 'GUESS' as const, ...turn })),
    ...(timedOut ? [{ type: 'TIMEOUT' as const }] : []),
    ...(round.revealed ? [{ type: 'REVEAL' as const }] : []),
  ];
}
