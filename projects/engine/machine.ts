import { assertEvent, assign, setup } from 'xstate';
import { judge, type Environment } from './judge';
import type { Guess, Move } from './move';
import { createRefusal, type Refusal } from './refusal';
import { refusalOf } from './refuse';
import { hiddenSlots, livesLeft, type Outcome, type Round } from './round';
import type { Variant } from './variant';
import { refusalFrom } from './variant-error';

export interface GameContext {
  variant: Variant;
  /** Without one, chance always draws the first, and time stands still. */
  environment?: Environment;
  /** Null while idle. */
  round: Round | null;
  /** Why the last event changed nothing, if it did not. */
  refusal: Refusal | null;
}

export type GameEvent =
  | { type: 'START'; round: Round }
  // A replay brings the recorded outcome, so that a past guess is never judged again.
  | { type: 'GUESS'; guess: Guess; outcome?: Outcome }
  | { type: 'HINT' }
  | { type: 'TIMEOUT' }
  | { type: 'REVEAL' }
  | { type: 'LEAVE' };

const FIXED_ENVIRONMENT: Environment = {
  random: { below: () => 0, pick: (items) => items[0]! },
  now: () => new Date(0),
};

/** The one machine that runs every game. The chart holds names; the rules are pure functions. */
export const gameMachine = setup({
  types: {} as {
    context: GameContext;
    events: GameEvent;
    input: { variant: Variant; environment?: Environment };
  },
  guards: {
    isAllowed: ({ context: { round, variant }, event }) => {
      assertEvent(event, 'GUESS');
      return event.outcome !== undefined || refusalOf(event.guess, round!, variant) === null;
    },
    isSolved: ({ context }) => hiddenSlots(context.round!).length === 0,
    isOutOfLives: ({ context }) => livesLeft(context.round!) <= 0,
  },
  actions: {
    beginRound: assign(({ event }) => {
      assertEvent(event, 'START');
      return { round: event.round, refusal: null };
    }),
    playGuess: assign(({ context: { round, variant, environment = FIXED_ENVIRONMENT }, event }) => {
      assertEvent(event, 'GUESS');
      const { guess, outcome } = event;
      try {
        const turn = outcome ? { guess, outcome } : judge(guess, round!, variant, environment);
        return { round: { ...round!, turns: [...round!.turns, turn] }, refusal: null };
      } catch (error) {
        return { refusal: refusalFrom(error) };
      }
    }),
    refuseGuess: assign(({ context: { round, variant }, event }) => {
      assertEvent(event, 'GUESS');
      return { refusal: refusalOf(event.guess, round!, variant) };
    }),
    refuseOutOfPlay: assign({
      refusal: ({ context }) => createRefusal(context.round ? 'round-over' : 'no-round'),
    }),
    showHint: assign(({ context: { round } }) =>
      round!.hint === null
        ? { refusal: createRefusal('no-hint') }
        : { round: { ...round!, hintAsked: true }, refusal: null },
    ),
    runOutOfTime: assign(({ context }) => ({
      round: { ...context.round!, timedOut: true },
      refusal: null,
    })),
    revealAnswer: assign(({ context }) => ({
      round: { ...context.round!, revealed: true },
      refusal: null,
    })),
    clearRound: assign({ round: null, refusal: null }),
  },
}).createMachine({
  id: 'hangman',
  context: ({ input }) => ({ ...input, round: null, refusal: null }),
  initial: 'idle',
  // These apply in every state that does not handle the event itself.
  on: {
    START: { target: '.playing', actions: 'beginRound' },
    LEAVE: { target: '.idle', actions: 'clearRound' },
    GUESS: { actions: 'refuseOutOfPlay' },
    HINT: { actions: 'refuseOutOfPlay' },
    TIMEOUT: { actions: 'refuseOutOfPlay' },
    REVEAL: { actions: 'refuseOutOfPlay' },
  },
  states: {
    idle: {},
    playing: {
      on: {
        GUESS: [{ guard: 'isAllowed', actions: 'playGuess' }, { actions: 'refuseGuess' }],
        HINT: { actions: 'showHint' },
        TIMEOUT: { target: 'lost', actions: 'runOutOfTime' },
        REVEAL: { target: 'revealed', actions: 'revealAnswer' },
      },
      always: [
        { guard: 'isSolved', target: 'won' },
        { guard: 'isOutOfLives', target: 'lost' },
      ],
    },
    won: {},
    lost: {
      on: { REVEAL: { target: 'revealed', actions: 'revealAnswer' } },
    },
    revealed: {},
  },
});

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
