import {
  eventsOf,
  gameMachine,
  type Game,
  type GameContext,
  type GameEvent,
  type State,
} from 'guess-the-word/engine';
import {
  createActor,
  type AnyTransitionDefinition,
  type InspectionEvent,
  type SnapshotFrom,
  type Subscription,
} from 'xstate';

/** One event and where it left the machine. It holds the answer. */
export interface Step {
  event: GameEvent | { type: 'xstate.init' };
  state: State;
  context: GameContext;
  /** In the order taken: the last letter is a guess, and then the way to `won`. */
  transitions: readonly AnyTransitionDefinition[];
}

/** Reports the round so far, replayed on a stand-in, and then each step of the real actor. */
export function followRound(actor: Game['actor'], onStep: (step: Step) => void): Subscription {
  let transitions: AnyTransitionDefinition[] = [];
  const inspect = (news: InspectionEvent) => {
    if (news.type === '@xstate.microstep') transitions.push(...news._transitions);
    if (news.type !== '@xstate.snapshot') return;
    const { value, context } = news.snapshot as SnapshotFrom<typeof gameMachine>;
    onStep({ event: news.event as Step['event'], state: value, context, transitions });
    transitions = [];
  };

  const { variant, round } = actor.getSnapshot().context;
  const standIn = createActor(gameMachine, { input: { variant }, inspect }).start();
  for (const event of round ? eventsOf(round) : []) standIn.send(event);
  return actor.system.inspect(inspect);
}
