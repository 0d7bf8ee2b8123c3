import fc from 'fast-check';
import { characters, keyOf } from 'guess-the-word/engine';
import { builtInVariants, wheel } from 'guess-the-word/variants';
import { moveOf, newGame, resultsOf, throughJson } from '../engine/spec-helpers/play';

const WORDS = ['tent', 'test', 'Café', 'sect', 'wi-fi 6', 'Tenet'];
const NEXT_STATES = {
  idle: ['idle'],
  playing: ['playing', 'won', 'lost', 'revealed'],
  won: ['won'],
  lost: ['lost', 'revealed'],
  revealed: ['revealed'],
};

const isHidden = ({ status }) => status === 'hidden';
const isOver = ({ state }) => !['idle', 'playing'].includes(state);
const isMove = (line) => !['start', 'leave'].includes(line);
const sansMessage = (view) =>
  JSON.stringify({ ...view, refusal: null, texts: { ...view.texts, message: '' } });

/** A guess that is right as things stand. Chance alone would seldom win a round. */
function peek({ view, saved: { round } }) {
  const answer = round?.turns.at(-1)?.outcome.response?.answer ?? round?.word ?? '';
  return view.wholeOnly ? answer : answer.charAt(view.slots.findIndex(isHidden));
}

/** What holds after every step. `before` and `view` are the views on either side of it. */
const INVARIANTS = {
  'no hook fails': ({ view }) => view.refusal?.code !== 'variant-failed' && !view.fault,
  'a move follows an arrow of the chart': ({ line, before, view }) =>
    !isMove(line) || NEXT_STATES[before.state].includes(view.state),
  'a start leads to a fresh round, and leaving to none': ({ line, view }) =>
    isMove(line) ||
    view.refusal !== null ||
    (view.turns.length === 0 && view.state === (line === 'start' ? 'playing' : 'idle')),
  'a refusal changes nothing, and says why': ({ before, view }) =>
    !view.refusal || (view.texts.message !== '' && sansMessage(view) === sansMessage(before)),
  'a wrong guess costs one life, and nothing else does': ({ view }) =>
    view.lives - view.livesLeft ===
    view.turns.filter(({ guess, filled }) => guess.kind !== 'action' && !filled.length).length,
  'play goes on while there are lives and hidden letters': ({ view }) =>
    (view.state === 'playing') === (view.livesLeft > 0 && view.slots.some(isHidden)),
  'a round is lost at no lives': ({ view }) => view.state !== 'lost' || view.livesLeft === 0,
  'the answer is set once the round is over': ({ view }) => isOver(view) === (view.answer !== null),
  'a shown letter stays': ({ line, before, view }) =>
    !isMove(line) ||
    before.slots.every((slot, at) => isHidden(slot) || slot.text === view.slots[at].text),
  'the keyboard stays': ({ before, view }) =>
    [before, view].some(({ state }) => state === 'idle') ||
    view.keys.every(({ letter }, at) => letter === before.keys[at].letter),
  'the answer fits all that was told': ({ view }) =>
    characters(view.answer ?? '').every((character, at) => {
      const tried = view.turns.flatMap(({ keys }) => keys);
      const wasTried = keyOf(character, tried, view.spelling) !== undefined;
      const { text, status } = view.slots[at];
      return wasTried
        ? status === 'found' && text === character
        : isHidden({ status }) || text === character;
    }),
  'each round counts once, and the totals add up': ({ view, results }) =>
    new Set(results.map(({ id }) => id)).size === results.length &&
    view.match.totals.rounds === results.length &&
    view.match.totals.won === results.filter(({ won }) => won).length &&
    view.match.totals.score === results.reduce((sum, { score }) => sum + score, 0),
  'a round that is over has its result': ({ view, results }) =>
    !isOver(view) ||
    (results.at(-1).id === view.id && results.at(-1).won === (view.state === 'won')),
};

const linesFor = (variant) =>
  fc.array(
    fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom(...'tenscafwiÉTxyz') },
      {
        weight: 3,
        arbitrary: fc.constantFrom(...WORDS, ':help', ':reveal', 'start', 'start', 'leave'),
      },
      { weight: variant === wheel ? 12 : 0, arbitrary: fc.constant(':spin') },
      {
        weight: variant.onlyWords ? 40 : 0,
        arbitrary: fc.constantFrom('zoom', 'jumps', 'buzz', ':reveal'),
      },
      { weight: 8, arbitrary: fc.constant('peek') },
      { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
    ),
    { maxLength: 30, size: 'max' },
  );
const settings = fc.record(
  {
    lives: fc.integer({ min: 1, max: 4 }),
    strictAccents: fc.boolean(),
    eachWordOnce: fc.boolean(),
    players: fc.constant(['Red', 'Blue']),
  },
  { requiredKeys: [] },
);

describe.each(builtInVariants)('$id', (variant) => {
  it('keeps the invariants through any run of moves, and resumes where it ends', () => {
    const states = new Set();
    const property = fc.property(fc.nat(), settings, linesFor(variant), (seed, settings, lines) => {
      const game = newGame(WORDS, { variant, seed, settings });
      const results = resultsOf(game);
      for (const line of ['start', ...lines]) {
        const before = game.view;
        const view = isMove(line)
          ? game.play(moveOf(line === 'peek' ? peek(game) : line))
          : game[line]();
        const step = { line, before, view, results };
        expect(Object.keys(INVARIANTS).filter((name) => !INVARIANTS[name](step))).toEqual([]);
        states.add(view.state);
      }
      const resumed = newGame(WORDS, { variant, saved: throughJson(game.saved) });
      expect(sansMessage(resumed.view)).toBe(sansMessage(game.view));
    });
    fc.assert(property, { seed: 7, numRuns: 40 });
    expect(states).toEqual(new Set(Object.keys(NEXT_STATES)));
  });
});
