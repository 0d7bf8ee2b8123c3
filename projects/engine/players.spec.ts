import { formatScore, inEnglish } from 'guess-the-word/engine';
import { dealt, play, resultsOf, sample } from './spec-helpers/play';

const settings = { players: ['Ada', 'Ben'] };
const table = (players, changes = {}) =>
  sample({
    players,
    wholeAnswers: true,
    scoring: { label: 'Points', winnerKeeps: true },
    effect: ({ guess, filled }) => ({ points: guess.kind === 'letter' ? filled.length : 0 }),
    actions: [{ id: 'buy', label: 'Buy', cost: 4 }],
    ...changes,
  });
const scoresOf = ({ players }) => players.map(({ score }) => score);

describe('rivals', () => {
  const input = { variant: table('rivals'), settings };

  it('share the lives, keep their own points, and pass the turn on a miss', () => {
    const view = play(dealt('banana', input), 'a', 'x', 'n');
    expect(view).toMatchObject({ player: 1, points: 2, score: 2, livesLeft: 5 });
    expect(scoresOf(view)).toEqual([3, 2]);
    expect(view.turns.map(({ player }) => player)).toEqual([0, 0, 1]);
    expect(view.match.players.map(({ hasTurn }) => hasTurn)).toEqual([false, true]);
    expect(view.actions[0].available).toBe(false);
  });

  it('leave only the solver with a score, and take turns to begin', () => {
    const game = dealt('banana', input);
    const results = resultsOf(game);
    expect(play(game, 'a', 'x', 'n', 'banana').match.players).toMatchObject([
      { rounds: 1, won: 0, score: 0 },
      { rounds: 0, won: 1, score: 2 },
    ]);
    expect(results).toMatchObject([{ score: 2, scores: [0, 2], solver: 1 }]);
    expect(game.start().player).toBe(1);
    play(game, 'a');
    expect(game.start()).toMatchObject({ player: 0, match: { totals: { rounds: 2, score: 2 } } });
  });
});

it('lets a team spend its points together, and win or lose them together', () => {
  const input = { variant: table('together'), settings };
  const game = dealt('banana', input);
  expect(play(game, 'a', 'x', 'n', ':buy')).toMatchObject({ score: 1, refusal: null });
  expect(scoresOf(game.view)).toEqual([1, 0]);
  expect(play(game, 'b').match.totals).toEqual({ rounds: 1, won: 1, score: 2 });
  expect(scoresOf(play(dealt('banana', input), 'a', ':reveal'))).toEqual([0, 0]);
});

it('takes the players from a text option, unless the host names them', () => {
  const options = [{ name: 'who', label: 'Players', type: 'text', namesPlayers: true }];
  const input = { variant: table('rivals', { options }), options: { who: 'Cy, Di,, Ed' } };
  const namesOf = ({ view }) =>
    [view.players, view.match.players].map((all) => all.map(({ name }) => name).join());
  expect(namesOf(dealt('cat', input))).toEqual(['Cy,Di,Ed', 'Cy,Di,Ed']);
  expect(namesOf(dealt('cat', { ...input, settings }))).toEqual(['Ada,Ben', 'Ada,Ben']);
  expect(namesOf(dealt('cat', { ...input, options: {} }))).toEqual(['', '']);
});

it('gives players a round each in a variant that says nothing of them', () => {
  expect(play(dealt('cat', { settings }), 'x')).toMatchObject({ players: [], player: 0 });
});

describe('the turn', () => {
  it.each([
    ['loses the round', 'x'],
    ['wins it', 'a'],
  ])('stays with the player whose move %s', (_, letter) => {
    const variant = table('rivals', { effect: () => ({ passTurn: true }) });
    const view = play(dealt('a', { variant, settings: { ...settings, lives: 1 } }), letter);
    expect(view.players.map(({ hasTurn }) => hasTurn)).toEqual([true, false]);
  });

  it('is nobody’s where only one player is named', () => {
    const input = { variant: table('rivals'), settings: { players: ['Ada'] } };
    expect(dealt('cat', input).view.players).toEqual([]);
  });
});

it('sums a team’s points, and takes from the others only what one of them lacks', () => {
  const game = dealt('abbccccdddde', { variant: table('together'), settings });
  expect(play(game, 'c', 'x', 'b')).toMatchObject({ points: 6, score: 6 });
  expect(scoresOf(game.view)).toEqual([4, 2]);
  expect(scoresOf(play(game, ':buy'))).toEqual([2, 0]);
});

it('leaves a rival’s debt with that rival', () => {
  const effect = ({ filled }) => ({ points: filled.length || -2 });
  const view = play(dealt('banana', { variant: table('rivals', { effect }), settings }), ...'axz');
  expect(scoresOf(view)).toEqual([1, -2]);
});

it('takes no players from an option that does not name them', () => {
  const options = [{ name: 'motto', label: 'Motto', type: 'text', default: 'Veni, vidi' }];
  expect(dealt('cat', { variant: table('rivals', { options }) }).view.players).toEqual([]);
});

it('writes a score as a message writes a number', () => {
  const scoring = { label: 'Money', prefix: '$' };
  const money = { id: 'money', english: '${money, number}', values: { money: 1800 } };
  expect([formatScore(1800, scoring, 'en'), inEnglish(money)]).toEqual(['$1,800', '$1,800']);
  expect(formatScore(1800, undefined, 'de')).toBe('1.800');
});
