import {
  dealt,
  newGame,
  play,
  resultsOf,
  sample,
  throughJson,
  wordSet,
  worded,
} from './spec-helpers/play';

const scoring = { label: 'Points', score: ({ state }) => (state === 'won' ? 10 : 1) };
const variant = sample({ wholeAnswers: true, scoring });

function win(game) {
  game.start();
  return play(game, game.saved.round.word);
}

function giveUp(game) {
  game.start();
  return play(game, ':reveal');
}

describe('a game for one', () => {
  it('keeps a running total', () => {
    const game = newGame(['cat', 'dog'], { variant });
    [win, giveUp, win].forEach((round) => round(game));
    expect(game.view.match).toEqual({
      totals: { rounds: 3, won: 2, score: 21 },
      players: [],
      leftOut: 0,
      assisted: false,
      hintOnRequest: false,
      isOver: false,
      run: null,
    });
    expect(game.saved.match.finished).toEqual([]);
  });

  it('takes lives and hints from its settings, over the variant’s', () => {
    const { view } = dealt('cat', { settings: { lives: 10, hintOnRequest: true } });
    expect(view).toMatchObject({ lives: 10, livesLeft: 10, match: { hintOnRequest: true } });
  });

  it('marks only the round in which the coach helped', () => {
    const game = dealt('cat');
    const results = resultsOf(game);
    expect(game.markAssisted().match.assisted).toBe(true);
    play(game, 'cat');
    win(game);
    expect(game.markAssisted().match.assisted).toBe(false);
    expect(results).toMatchObject([{ assisted: true }, { assisted: false }]);
  });
});

describe('teams', () => {
  const settings = { players: ['Red', 'Blue', 'Green'] };
  const turnOf = ({ match }) =>
    match.players.filter(({ hasTurn }) => hasTurn).map(({ name }) => name);

  it('take a round each, and keep their own score', () => {
    const game = newGame(['cat', 'dog'], { variant, settings });
    const views = [win, giveUp, win, win].map((round) => round(game));
    expect(views.flatMap(turnOf)).toEqual(['Red', 'Blue', 'Green', 'Red']);
    expect(game.view.match.players).toMatchObject([
      { name: 'Red', rounds: 2, won: 2, score: 20 },
      { name: 'Blue', rounds: 1, won: 0, score: 1 },
      { name: 'Green', rounds: 1, won: 1, score: 10 },
    ]);
    expect(game.view.match.totals).toEqual({ rounds: 4, won: 3, score: 31 });
  });

  it('lose their turn by walking away, but not by asking for another word at once', () => {
    const game = dealt('cat', { settings });
    expect(turnOf(game.start())).toEqual(['Red']);
    play(game, 'x');
    expect(turnOf(game.start())).toEqual(['Blue']);
    expect(game.view.match.players[0]).toMatchObject({ rounds: 1, won: 0 });
  });

  it('keep turn and score over a reload', () => {
    const game = newGame(['cat'], { variant, settings });
    win(game);
    game.start();
    expect(newGame(['cat'], { variant, saved: throughJson(game.saved) }).view).toEqual(game.view);
  });

  it('start from nothing, whatever was won before there were teams', () => {
    const game = newGame(['cat']);
    win(game);
    game.configure({ words: wordSet(['cat']), settings });
    expect(turnOf(game.start())).toEqual(['Red']);
    expect(game.view.match.totals.rounds).toBe(0);
  });

  it('play on when the team whose turn it is drops out', () => {
    const game = newGame(['cat'], { settings });
    [win, win].forEach((round) => round(game));
    game.start();
    game.configure({ words: wordSet(['cat']), settings: { players: ['Red', 'Blue'] } });
    expect(play(game, 'cat').match.players).toMatchObject([{ won: 2 }, { won: 1 }]);
  });
});

describe('a run of each word once', () => {
  const settings = { eachWordOnce: true };
  const words = ['cat', 'dog', 'cat', '300', 'owl'];

  it('ends when every word has been played', () => {
    const game = newGame(words, { settings });
    expect(game.view.match.run).toEqual({ length: 3, finished: [] });
    [win, giveUp, win].forEach((round) => round(game));
    const { state, message, match } = worded(game.start());
    expect([state, message]).toEqual(['won', 'Every word has been played.']);
    expect(match.run.finished.map(({ won }) => won)).toEqual([true, false, true]);
    expect(match.run.finished.map(({ answer }) => answer).sort()).toEqual(['cat', 'dog', 'owl']);
  });

  it('counts a skipped word as missed', () => {
    const game = newGame(words, { settings });
    game.start();
    const { word } = game.saved.round;
    expect(game.start().match.run.finished).toMatchObject([{ answer: word, won: false }]);
  });

  it('goes on after a reload', () => {
    let game = newGame(words, { settings });
    const answers = [1, 2, 3].map(() => {
      game = newGame(words, { saved: throughJson(game.saved) });
      return win(game).answer;
    });
    expect(answers.sort()).toEqual(['cat', 'dog', 'owl']);
    expect(game.start().refusal).toMatchObject({ code: 'match-over' });
  });
});
