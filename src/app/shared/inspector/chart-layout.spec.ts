import { deserialize, serialize } from 'node:v8';
import { gameMachine } from 'guess-the-word/engine';
import { createMachine } from 'xstate';
import { layOutChart } from './chart-layout';
import { sentenceOf } from './transitions';

// dagre needs it, and jsdom has none.
globalThis.structuredClone ??= (value) => deserialize(serialize(value));

const drawnIn = ({ arrows, states }) =>
  [...arrows.map(({ transition }) => transition), ...states.flatMap(({ inside }) => inside)].map(
    sentenceOf,
  );

it('draws every kind of transition of whatever machine it is given', () => {
  const machine = createMachine({
    initial: 'off',
    on: { RESET: '.off' },
    states: {
      off: { on: { PUSH: [{ guard: 'hasPower', target: 'on' }, { actions: 'click' }] } },
      on: { always: { guard: 'isHot', target: 'off' } },
    },
  });
  expect(drawnIn(layOutChart(machine))).toEqual([
    'any state → off: RESET',
    'off → on: PUSH [hasPower]',
    'on → off: always [isHot]',
    'within off: PUSH [else] / click',
  ]);
});

it('lays the game out with no box over another', () => {
  const { states, arrows } = layOutChart(gameMachine);
  const boxes = [...states, ...arrows.map(({ label }) => label)];
  const startsBeforeEndOf = (a, b) => a.x < b.x + b.width && a.y < b.y + b.height;
  const overlapping = boxes.filter((a) =>
    boxes.some((b) => a !== b && startsBeforeEndOf(a, b) && startsBeforeEndOf(b, a)),
  );
  expect(states).toHaveLength(6);
  expect(overlapping).toEqual([]);
});
