import { languageOfDayRound, wording } from 'guess-the-word/engine';
import { dealt, newGame, play, sample, throughJson, wordSet, worded } from './spec-helpers/play';

const reopened = (game, words, input = {}) =>
  newGame(words, { saved: throughJson(game.saved), ...input });
const ofDay = sample({ deal: ({ entry }) => ({ ...entry, lives: 6, oncePerDay: true }) });
const tomorrow = () => new Date(2027, 1, 1, 8);

describe('resuming', () => {
  test('a new game is dealt a round, and an ended one keeps its ending', () => {
    const game = newGame(['cat']);
    expect(game.resume().state).toBe('playing');
    play(game, 'cat');
    expect(reopened(game, ['cat']).resume()).toMatchObject({ state: 'won', id: game.view.id });
  });

  test.each([
    ['untouched', [], '2027-02-01'],
    ['finished', [':reveal'], '2027-02-01'],
    ['under way', ['c'], '2027-01-31'],
  ])('the round of a past day, %s', (_, moves, day) => {
    const game = dealt('cat', { variant: ofDay });
    play(game, ...moves);
    const view = reopened(game, ['cat'], { variant: ofDay, now: tomorrow }).resume();
    expect(view).toMatchObject({ state: 'playing', day, isOfDay: true });
  });

  test.each([
    ['today’s round of the day', { variant: ofDay }],
    ['yesterday’s ordinary round', { now: tomorrow }],
  ])('%s keeps its ending', (_, input) => {
    const game = dealt('cat', { variant: input.variant ?? sample() });
    const ended = play(game, ':reveal');
    expect(worded(reopened(game, ['cat'], input).resume())).toEqual(ended);
  });

  test('yesterday’s round of the day, lost after a guess, gives way to today’s', () => {
    const game = dealt('cat', { variant: ofDay });
    play(game, 'c', ':reveal');
    const view = reopened(game, ['cat'], { variant: ofDay, now: tomorrow }).resume();
    expect(view).toMatchObject({ state: 'playing', day: '2027-02-01' });
  });

  test('a game that was left elsewhere is left here', () => {
    expect(dealt('cat').restore(newGame(['cat']).saved, wordSet(['cat'])).state).toBe('idle');
  });

  test('each language has its own round of the day, and own words have none', () => {
    const idWith = (words) => newGame([], { variant: ofDay, words }).start().id;
    const lists = [wordSet(['cat']), wordSet(['gato'], 'es'), { ...wordSet(['cat']), own: true }];
    expect(lists.map(idWith).map(languageOfDayRound)).toEqual(['en', 'es', null]);
  });

  test('a newer state takes the place of this one', () => {
    const [behind, ahead] = [dealt('cat'), dealt('cat', { seed: 2 })];
    play(behind, 'z');
    play(ahead, 'c', 'a');
    expect(behind.restore(throughJson(ahead.saved), wordSet(['cat']))).toEqual(ahead.view);
  });
});

describe('a change of options', () => {
  const words = ['ant', 'bee', 'cow', 'dog'];

  test('before the first guess drops no word from the cycle', () => {
    const game = newGame(words);
    const answers = words.map(() => {
      game.start();
      for (const list of [['other'], words, words]) {
        game.configure({ words: wordSet(list) });
        game.redeal();
      }
      return play(game, ':reveal').answer;
    });
    expect(answers.sort()).toEqual(words);
  });

  test('after it leaves the round alone', () => {
    const game = dealt('cat');
    play(game, 'c');
    game.configure({ words: wordSet(words) });
    expect(game.redeal().mask).toBe('c__');
  });
});

test('a run is over once the player goes on, whatever follows, until it is restarted', () => {
  const game = dealt('cat', { settings: { eachWordOnce: true } });
  expect(game.start().match.isOver).toBe(false);
  expect(play(game, 'cat').match.isOver).toBe(false);
  game.start();
  expect(play(game, 'x').match.isOver).toBe(true);
  expect(reopened(game, ['cat']).resume().match.isOver).toBe(true);
  expect(game.restart()).toMatchObject({
    state: 'playing',
    match: { isOver: false, totals: { rounds: 0 }, run: { finished: [] } },
  });
});

test('asking for a hint is a move that costs nothing, and is saved', () => {
  const words = { entries: [{ word: 'cat', hint: 'It purrs' }], language: 'en' };
  const game = dealt('cat', { words, settings: { hintOnRequest: true } });
  expect(game.view.isHintShown).toBe(false);
  expect(game.play({ kind: 'hint' })).toMatchObject({ isHintShown: true, livesLeft: 6 });
  expect(reopened(game, [], { words }).resume().isHintShown).toBe(true);
  expect(dealt('cat').play({ kind: 'hint' }).refusal).toMatchObject({ code: 'no-hint' });
});

test('only what changed is saved, and a result comes with its save', () => {
  const game = dealt('cat');
  const saves = [];
  game.onSave((saved, result) => saves.push([saved.round.turns.length, result?.won]));
  play(game, 'c', 'c', '7', 'cat', 'x');
  expect(saves).toEqual([
    [1, undefined],
    [2, true],
  ]);
});

test('the coach’s help is saved before any move', () => {
  const game = dealt('cat');
  const saves = [];
  game.onSave(({ match }) => saves.push(match.assisted));
  game.markAssisted();
  expect(saves).toEqual([true]);
});

describe('a hook’s sentence', () => {
  const left = { id: 'sample.left', english: '{count} left', values: { count: 6 } };
  const inSpanish = wording('es', { 'sample.left': 'Quedan {count}' });
  const textsOf = (hooks) => play(dealt('cat', { variant: sample(hooks) }), 'cat', ':reveal').texts;

  it('is worded in another language, with `say` or without', () => {
    const { status } = textsOf({ status: (_, say) => [say(left), left, '6 left'] });
    expect(throughJson(status).map(inSpanish)).toEqual(['Quedan 6', 'Quedan 6', '6 left']);
  });

  it('reads as English where a plug-in joins it into a string', () => {
    expect(textsOf({ status: (_, say) => [`${say(left)}!`] }).status).toEqual(['6 left!']);
  });

  it.each([
    [() => 'one\ntwo', ['one', 'two']],
    [(_, say) => say(left), ['Quedan 6']],
    [() => [left, 'two'], ['Quedan 6', 'two']],
  ])('is shared as lines (%#)', (share, lines) => {
    expect(textsOf({ share }).share.map(inSpanish)).toEqual(lines);
  });
});
