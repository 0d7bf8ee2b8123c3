import {
  newGame,
  NOON,
  play,
  resultsOf,
  sample,
  throughJson,
  wordSet,
  worded,
} from './spec-helpers/play';

const TIMEOUT = { kind: 'timeout' };
const after = (seconds) => NOON.getTime() + seconds * 1000;

function timed(hooks = {}) {
  const clock = { seconds: 0 };
  const variant = sample({ deal: ({ entry }) => ({ ...entry, lives: 6, seconds: 30 }), ...hooks });
  const open = (more) =>
    newGame(['cat'], { variant, now: () => new Date(after(clock.seconds)), ...more });
  const game = open({});
  game.start();
  return { game, clock, reload: () => open({ saved: throughJson(game.saved) }) };
}

it('loses the round at the deadline, and not before', () => {
  const { game, clock, reload } = timed();
  const results = resultsOf(game);
  clock.seconds = 29.999;
  expect(game.play(TIMEOUT)).toMatchObject({ deadline: after(30), refusal: { code: 'time-left' } });
  clock.seconds = 30;
  expect(worded(game.play(TIMEOUT))).toMatchObject({
    state: 'lost',
    deadline: null,
    message: 'Time is up.',
    ending: ['You ran out of time.', 'The secret word was “cat”.'],
  });
  expect(reload().view).toEqual(game.view);
  play(game, ':reveal');
  expect(reload().view).toMatchObject({ state: 'revealed', timedOut: true });
  expect(results).toMatchObject([{ won: false }]);
});

it('keeps its deadline through a reload, and ends one that passed meanwhile', () => {
  const { clock, reload } = timed();
  clock.seconds = 10;
  expect(reload().resume()).toMatchObject({ state: 'playing', deadline: after(30) });
  clock.seconds = 31;
  expect(reload().resume()).toMatchObject({ state: 'lost', timedOut: true });
});

it('says that the time is up, whatever the variant said of the last move', () => {
  const { game, clock } = timed({ describe: () => 'A move.', effect: () => ({ chance: 7 }) });
  play(game, 'c');
  clock.seconds = 30;
  expect(worded(game.play(TIMEOUT))).toMatchObject({ message: 'Time is up.', chance: null });
});

it('does not play a guess that comes late', () => {
  const { game, clock } = timed();
  clock.seconds = 31;
  expect(play(game, 'c')).toMatchObject({ state: 'lost', mask: '___' });
});

it.each([
  [{ extraSeconds: 5 }, 35],
  [{ seconds: 8 }, 18],
])('moves the deadline by the effect %j', (effect, seconds) => {
  const { game, clock, reload } = timed({ effect: () => effect });
  clock.seconds = 10;
  play(game, 'c');
  expect(reload().view.deadline).toBe(after(seconds));
});

it.each([
  [0, null],
  [2, after(60)],
])('follows a time scale of %i at once', (timeScale, deadline) => {
  const { game, clock } = timed();
  play(game, 'c');
  game.configure({ words: wordSet(['cat']), settings: { timeScale } });
  clock.seconds = 45;
  expect(game.play(TIMEOUT)).toMatchObject({ state: 'playing', deadline });
});
