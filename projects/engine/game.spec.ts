import {
  dealt,
  newGame,
  NOON,
  play,
  resultsOf,
  sample,
  throughJson,
  wordSet,
  worded,
} from './spec-helpers/play';

const oneLife = { settings: { lives: 1 } };

it('is idle before the first round, and after leaving', () => {
  const idle = {
    id: '',
    day: '',
    state: 'idle',
    mask: '',
    keys: [],
    turns: [],
    answer: null,
    written: null,
    actions: [],
    texts: { message: '', status: [], ending: [] },
    spelling: { language: 'en', strictAccents: false },
    match: { assisted: false },
  };
  expect(newGame(['cat']).view).toMatchObject(idle);
  expect(dealt('cat').leave()).toMatchObject(idle);
});

it('tells a listener of each change until it unsubscribes', () => {
  const game = newGame(['cat']);
  const masks = [];
  const unsubscribe = game.subscribe(({ mask }) => masks.push(mask));
  game.start();
  play(game, 'a');
  unsubscribe();
  play(game, 't');
  expect(masks).toEqual(['___', '_a_']);
});

describe('a result', () => {
  it('describes the round, on the day that it began', () => {
    let now = new Date(2027, 0, 31, 23, 59);
    const game = dealt('cat', { now: () => now });
    const results = resultsOf(game);
    now = new Date(2027, 1, 1, 0, 1);
    const { id } = play(game, 'x', 'cat');
    expect(results).toEqual([
      {
        id,
        variant: 'sample',
        day: '2027-01-31',
        finishedAt: now.getTime(),
        answer: 'cat',
        won: true,
        mistakes: 1,
        lives: 6,
        score: 0,
        assisted: false,
      },
    ]);
  });

  it.each([
    [['x', ':reveal', ':reveal'], false],
    [[':reveal', 'c'], false],
    [['cat', ':reveal'], true],
  ])('comes once for %j', (lines, won) => {
    const game = dealt('cat', oneLife);
    const results = resultsOf(game);
    play(game, ...lines);
    game.start();
    expect(results).toMatchObject([{ won }]);
  });

  it('has an id of its own, even within one millisecond or with one seed', () => {
    const game = newGame(['cat']);
    const later = newGame(['cat'], { now: () => new Date(NOON.getTime() + 1) });
    expect(new Set([game.start().id, game.start().id, later.start().id]).size).toBe(3);
  });
});

describe.each(['start', 'leave'])('walking away by %s()', (walkAway) => {
  it('is a loss after a guess', () => {
    const game = dealt('cat');
    const results = resultsOf(game);
    play(game, 'c');
    expect(game[walkAway]().match.totals).toMatchObject({ rounds: 1, won: 0 });
    expect(results).toMatchObject([{ answer: 'cat', won: false, mistakes: 0 }]);
  });

  it('is free before any', () => {
    const game = dealt('cat');
    play(game, '?');
    expect(game[walkAway]().match.totals.rounds).toBe(0);
  });
});

describe('a saved game', () => {
  it.each([[[]], [['a']], [['cat']], [['x']], [['x', ':reveal']], [['a', ':reveal']]])(
    'resumes after %j',
    (lines) => {
      const game = dealt('cat', oneLife);
      play(game, ...lines);
      const resumed = newGame(['dog'], { saved: throughJson(game.saved) });
      expect(resumed.view).toEqual(game.view);
      expect(resumed.saved).toEqual(game.saved);
    },
  );

  it('resumes with no round', () => {
    const { saved } = newGame(['cat'], oneLife);
    expect(newGame(['cat'], { saved }).start().lives).toBe(1);
  });

  it('does not count a finished round again', () => {
    const game = dealt('cat', oneLife);
    play(game, 'x');
    expect(play(newGame(['cat'], { saved: game.saved }), ':reveal').match.totals.rounds).toBe(1);
  });

  it('is not rewritten by a variant that has changed since', () => {
    const actions = [{ id: 'peek', label: 'Peek', letters: () => ['c'] }];
    const game = dealt('cat', { variant: sample({ actions }) });
    play(game, 'a', ':peek');
    for (const left of [undefined, []]) {
      const variant = sample({ refuse: () => 'No.', actions: left });
      const { view } = newGame(['dog'], { variant, saved: game.saved });
      expect(worded(view)).toMatchObject({ mask: 'ca_', message: 'peek showed 1 letter.' });
    }
  });
});

it('applies new words and options from the next round on', () => {
  const variant = sample({ options: [{ name: 'hard', label: 'Hard', type: 'flag' }] });
  const game = dealt('cat', { variant });
  game.configure({ words: wordSet(['zebra']), options: { hard: true } });
  expect(play(game, 'a')).toMatchObject({ mask: '_a_', options: { hard: false } });
  game.configure({ words: wordSet(['horses']) });
  expect(game.start()).toMatchObject({ mask: '______', options: { hard: true } });
});

describe('a deal', () => {
  it('is given the list itself, the day and the history', () => {
    const deal = jest.fn(sample().deal);
    const words = { entries: [{ word: 'cat', hint: 'I purr.' }], language: 'en' };
    const game = newGame([], { variant: sample({ deal, usesHistory: true }), words });
    expect(game.start()).toMatchObject({ hint: 'I purr.', facts: {} });
    play(game, ':reveal');
    game.start();
    play(game, 'x');
    game.start();
    const contexts = deal.mock.calls.map(([context]) => context);
    expect(contexts[0].entries).toBe(words.entries);
    expect(contexts[0].today).toBe('2027-01-31');
    expect(contexts.map(({ history }) => history.length)).toEqual([0, 1, 2]);
  });

  it('is given no history unless it asks', () => {
    const deal = jest.fn(sample().deal);
    const game = dealt('cat', { variant: sample({ deal }) });
    play(game, ':reveal');
    game.start();
    expect(deal.mock.lastCall[0].history).toEqual([]);
  });

  it('may be refused, which leaves the round in play', () => {
    const deal = ({ entry, history }) =>
      history.length > 0 ? { refusal: 'Tomorrow.' } : { ...entry, lives: 6, oncePerDay: true };
    const game = dealt('cat', { variant: sample({ deal }) });
    play(game, 'a');
    const before = game.saved;
    expect(worded(game.start())).toMatchObject({
      id: 'sample:2027-01-31',
      state: 'playing',
      refusal: { code: 'variant-refused' },
      message: 'Tomorrow.',
    });
    expect(game.saved).toEqual(before);
  });

  it('may be of a word that the list has no keys for', () => {
    const deal = () => ({ word: 'да', lives: 1, refusal: undefined });
    const game = dealt('cat', { variant: sample({ deal }) });
    expect(play(game, 'д', 'а')).toMatchObject({ state: 'won', hint: null });
  });
});
