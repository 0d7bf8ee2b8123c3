import { loadWords } from 'guess-the-word/engine';
import { NOON, play, resultsOf, worded } from '../../engine/spec-helpers/play';
import { start } from '../spec-helpers/start';
import { daily } from './daily';

const TOMORROW = new Date(2027, 1, 1, 12);
const REFUSAL = 'You have already had today’s word. A new one comes at midnight.';

const answerOf = async (input) => play(await start(daily, input), ':reveal').answer;

async function historyAfter(input, ...lines) {
  const game = await start(daily, input);
  const results = resultsOf(game);
  play(game, ...lines);
  return results;
}

describe('daily', () => {
  it('is offered under its name, with its rules and a date', () => {
    expect(daily).toMatchObject({
      name: 'Daily',
      summary: expect.stringContaining('the same for everyone'),
      instructions: [expect.stringContaining('sixth'), expect.stringContaining('midnight')],
      ignoresDeck: true,
      options: [{ name: 'date', label: 'Practise another day', type: 'date' }],
    });
  });

  it('gives everyone the same word on the same date, and another on the next', async () => {
    const word = await answerOf({ seed: 1 });
    expect(await answerOf({ seed: 2, now: () => new Date(2027, 0, 31, 0, 0) })).toBe(word);
    expect(await answerOf({ seed: 1, now: () => TOMORROW })).not.toBe(word);
  });

  it('has six lives, no hint and whole-word guesses', async () => {
    const game = await start(daily);
    expect(worded(game.view)).toMatchObject({
      lives: 6,
      hint: null,
      status: ['The word of 2027-01-31'],
    });
    expect(play(game, await answerOf({})).state).toBe('won');
  });

  it('picks from a player’s own list by the day, with its hint', async () => {
    const words = ['ant', 'bee', 'cat'];
    const days = [1, 2, 3, 4].map((day) => new Date(1970, 0, day));
    const answers = await Promise.all(days.map((day) => answerOf({ words, now: () => day })));
    expect(answers).toEqual(['ant', 'bee', 'cat', 'ant']);

    const game = await start(daily);
    const entries = [{ word: 'dog', hint: 'I bark!' }];
    game.configure({ words: { entries, language: 'en' } });
    expect(game.start().hint).toBe('I bark!');
  });
});

describe('once a day', () => {
  it('refuses a second round and keeps the first on show', async () => {
    const game = await start(daily);
    play(game, ':reveal');
    expect(worded(game.start())).toMatchObject({ state: 'revealed', message: REFUSAL });
  });

  it('gives no fresh lives to a round that has begun', async () => {
    const game = await start(daily, { words: ['cat'] });
    play(game, 'z');
    expect(worded(game.start())).toMatchObject({
      state: 'playing',
      livesLeft: 5,
      message: REFUSAL,
    });
  });

  it('remembers the day’s round among others, until the next day', async () => {
    const history = [
      ...(await historyAfter({ now: () => new Date(2027, 0, 30) }, ':reveal')),
      ...(await historyAfter({}, ':reveal')),
    ];
    expect(history.map(({ id }) => id)).toEqual(['daily:2027-01-30', 'daily:2027-01-31']);
    expect(worded((await start(daily, { history })).view).message).toBe(REFUSAL);
    expect((await start(daily, { history, now: () => TOMORROW })).view.state).toBe('playing');
  });
});

describe('practice', () => {
  const options = { date: '2027-02-01' };

  it('plays that day’s word any number of times, and says that it does not count', async () => {
    const word = await answerOf({ now: () => TOMORROW });
    const game = await start(daily, { options });
    expect(play(game, word).state).toBe('won');
    expect(worded(game.start()).status).toEqual([
      'Practice with the word of 2027-02-01. It does not count as the day’s round.',
    ]);
    expect(play(game, word).state).toBe('won');
  });

  it('neither uses up the day’s round nor is stopped by it', async () => {
    const game = await start(daily, { options: { date: '2027-01-31' }, now: () => NOON });
    const words = await loadWords(daily);
    for (const date of ['', '2027-01-31']) {
      play(game, ':reveal');
      game.configure({ words, options: { date } });
      expect(game.start().state).toBe('playing');
    }
  });
});

describe('the result to share', () => {
  const shareOf = async (word, lines, options = {}) =>
    play(await start(daily, { words: [word], options }), ...lines).share;

  it.each([
    [['a', 'z', 'dog', 'cat'], 'Won with 4/6 lives left\n🟩⬛⬛🟩'],
    [[...'cbdefgh'], 'Lost\n🟩⬛⬛⬛⬛⬛⬛'],
    [[...'bdefgh', ':reveal'], 'Lost\n⬛⬛⬛⬛⬛⬛'],
    [['t', ':reveal'], 'Gave up\n🟩'],
    [[':reveal'], 'Gave up'],
  ])('after %j', async (lines, text) => {
    expect(await shareOf('cat', lines)).toBe(`Guess the Word 2027-01-31\n${text}`);
  });

  it('names a practice round', async () => {
    expect(await shareOf('cat', ['cat'], { date: '2020-02-29' })).toBe(
      'Guess the Word 2020-02-29 (practice)\nWon with 6/6 lives left\n🟩',
    );
  });

  it('tells nothing of the word, not even its length', async () => {
    expect(await shareOf('banana', [...'azbn'])).toBe(await shareOf('cat', [...'cqat']));
  });
});

describe('in another language', () => {
  it('has a day’s round of its own', async () => {
    const english = await historyAfter({}, ':reveal');
    const spanish = await historyAfter({ language: 'es', history: english }, ':reveal');
    expect(spanish.map(({ id }) => id)).toEqual(['daily:2027-01-31:es']);
    expect(worded((await start(daily, { language: 'es', history: spanish })).view).message).toBe(
      REFUSAL,
    );
    expect((await start(daily, { history: spanish })).view.state).toBe('playing');
  });

  it.each([
    ['es', {}, 'Guess the Word 2027-01-31 (Spanish)'],
    ['pt-BR', { date: '2020-02-29' }, 'Guess the Word 2020-02-29 (Portuguese, practice)'],
  ])('names %s in the result to share', async (language, options, title) => {
    const { share } = play(await start(daily, { language, options }), ':reveal');
    expect(share).toBe(`${title}\nGave up`);
  });
});

describe('with a player’s own list', () => {
  async function startOwn(input = {}) {
    const game = await start(daily, input);
    game.configure({
      words: { entries: [{ word: 'cat', hint: null }], language: 'en', own: true },
    });
    game.start();
    return game;
  }

  it('leaves the day’s round to be played, and is not shared as its word', async () => {
    const game = await startOwn();
    const history = resultsOf(game);
    expect(play(game, 'cat')).toMatchObject({
      status: ['A word from your own list. It does not count as the day’s round.'],
      share: expect.stringMatching(/^Guess the Word 2027-01-31 \(own list\)\n/),
    });
    expect(history).toHaveLength(1);
    expect((await start(daily, { history })).view.state).toBe('playing');
  });

  it('can be played after the day’s round', async () => {
    const history = await historyAfter({}, ':reveal');
    expect((await startOwn({ history })).view.mask).toBe('___');
  });
});
