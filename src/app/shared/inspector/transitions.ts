import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { toDirectedGraph } from 'xstate/graph';

/** Stands for the machine's root, whose transitions apply wherever a state has none of its own. */
export const ANY_STATE = 'any state';

export interface Transition {
  definition: AnyTransitionDefinition;
  from: string;
  /** Null where the machine stays in its state. */
  to: string | null;
  /** The event and its guard: `GUESS [isAllowed]`. */
  trigger: string;
  /** The actions: `/ playGuess`. */
  effect: string;
}

/** The machine's states, root first, each with the transitions that leave it. */
export function statesOf(machine: AnyStateMachine): { name: string; transitions: Transition[] }[] {
  // Given the machine, it would use instanceof, which fails if the engine has its own XState.
  const root = toDirectedGraph(machine.root);
  return [root, ...root.children].map(({ stateNode, edges }) => ({
    name: nameOf(stateNode),
    // The graph leaves out transitions that need no event.
    transitions: [...edges.map(({ transition }) => transition), ...(stateNode.always ?? [])].map(
      describeTransition,
    ),
  }));
}

export function describeTransition(definition: AnyTransitionDefinition): Transition {
  const { source, target, eventType, guard, actions } = definition;
  const siblings = source.transitions.get(eventType) ?? [];
  const condition = guard ?? (siblings.indexOf(definition) > 0 ? 'else' : null);
  return {
    definition,
    from: nameOf(source),
    to: target?.[0] ? nameOf(target[0]) : null,
    trigger: (eventType || 'always') + (condition ? ` [${condition}]` : ''),
    effect: actions.length > 0 ? `/ ${actions.join(', ')}` : '',
  };
}

/** As in `lost → revealed: REVEAL / revealAnswer`. */
export function sentenceOf({ from, to, trigger, effect }: Transition): string {
  return `${to ? `${from} → ${to}` : `within ${from}`}: ${trigger} ${effect}`.trim();
}

const nameOf = ({ parent, key }: AnyStateNode) => (parent ? key : ANY_STATE);
