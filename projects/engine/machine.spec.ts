import { gameMachine } from 'guess-the-word/engine';
import { createActor } from 'xstate';
import { getShortestPaths, getStateNodes } from 'xstate/graph';
import { dealt, sample } from './spec-helpers/play';

const input = { variant: sample() };
const guess = (letter) => ({ type: 'GUESS', guess: { kind: 'letter', letter } });

/** Every event, sent from every position that the chart can reach. */
function allPaths() {
  const start = { type: 'START', round: dealt('ox', { settings: { lives: 2 } }).saved.round };
  const events = [
    start,
    ...[...'oxab?'].map(guess),
    ...['HINT', 'TIMEOUT', 'REVEAL', 'LEAVE'].map((type) => ({ type })),
  ];
  // Positions differ by their letters, not by the order in which those came.
  const serializeState = ({ value, context: { round } }) =>
    `${value} ${round?.turns.map((turn) => turn.guess.letter).sort()}`;
  return getShortestPaths(gameMachine, { input, events, serializeState }).flatMap(({ steps }) =>
    events.map((event) => [...steps.slice(1).map((step) => step.event), event]),
  );
}

function run(path, inspect?) {
  const actor = createActor(gameMachine, { input, inspect }).start();
  for (const event of path) actor.send(event);
  return actor.getSnapshot();
}

/** The rules for `ox` with two lives, written without the engine. */
function expected({ state, tried }, event) {
  const refused = (code) => ({ state, tried, code });
  if (event.type === 'START') return { state: 'playing', tried: '' };
  if (event.type === 'LEAVE') return { state: 'idle' };
  if (state === 'idle') return refused('no-round');
  if (event.type === 'REVEAL' && ['playing', 'lost'].includes(state)) {
    return { state: 'revealed', tried };
  }
  if (state !== 'playing') return refused('round-over');
  if (event.type === 'TIMEOUT') return { state: 'lost', tried };
  if (event.type === 'HINT') return refused('no-hint');

  const { letter } = event.guess;
  if (letter === '?') return refused('not-a-letter');
  if (tried.includes(letter)) return refused('letter-tried');
  const has = (letters) => [...letters].every((one) => (tried + letter).includes(one));
  return { state: has('ox') ? 'won' : has('ab') ? 'lost' : 'playing', tried: tried + letter };
}

describe('paths generated from the chart', () => {
  it('reach the five states', () => {
    const states = ['idle', 'playing', 'won', 'lost', 'revealed'];
    expect(Object.keys(gameMachine.states)).toEqual(states);
    expect(new Set(allPaths().map((path) => run(path).value))).toEqual(new Set(states));
  });

  it('take every transition', () => {
    const nameOf = ({ source, eventType, guard }) => `${source.key} ${eventType} ${guard ?? ''}`;
    const drawn = [gameMachine.root, ...getStateNodes(gameMachine)].flatMap((node) => [
      ...[...node.transitions.values()].flat(),
      ...(node.always ?? []),
    ]);
    const taken = new Set();
    for (const path of allPaths()) {
      run(path, ({ _transitions = [] }) => _transitions.forEach((one) => taken.add(nameOf(one))));
    }
    expect(drawn).toHaveLength(14);
    expect(taken).toEqual(new Set(drawn.map(nameOf)));
  });

  it('end where the rules say', () => {
    for (const path of allPaths()) {
      const { value, context } = run(path);
      expect({
        state: value,
        tried: context.round?.turns.map((turn) => turn.guess.letter).join(''),
        code: context.refusal?.code,
      }).toEqual(path.reduce(expected, { state: 'idle' }));
    }
  });
});
