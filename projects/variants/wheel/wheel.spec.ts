import { barredLetters, loadWords, seededRandom } from 'guess-the-word/engine';
import { Coach, positionOfRound } from 'guess-the-word/solver';
import { newGame, play, throughJson, worded } from '../../engine/spec-helpers/play';
import { wheel } from './wheel';

/** A round whose spins stop on these wedges, in order. */
function roundOf(word, wedges = [], settings = {}) {
  const [left, seeded] = [[...wedges], seededRandom(1)];
  const pick = (items) => {
    if (items !== wheel.actions[0].faces) return seeded.pick(items);
    const wedge = left.shift();
    return items.find(({ value }) => value === wedge);
  };
  const game = newGame([word], { variant: wheel, settings, random: { ...seeded, pick } });
  game.start();
  return game;
}

it('has twelve wedges and five lives', () => {
  const wedges = wheel.actions[0].faces.map(({ value }) => value);
  expect(wedges).toHaveLength(12);
  expect(new Set(wedges)).toEqual(
    new Set(['bankrupt', 100, 150, 200, 250, 300, 350, 400, 500, 600, 800, 1000]),
  );
  expect(roundOf('Bunk beds').view.lives).toBe(5);
});

it('has 150 phrases or more, each once, with its category as the hint', async () => {
  const { entries } = await loadWords(wheel);
  expect(entries.length).toBeGreaterThanOrEqual(150);
  expect(new Set(entries.map(({ word }) => word)).size).toBe(entries.length);
  expect(entries).toContainEqual({ word: 'Better late than never', hint: 'Proverb' });
});

describe('a consonant', () => {
  it('needs a spin of its own, and earns the wedge for each place', () => {
    const game = roundOf('Bunk beds', [1000]);
    expect(play(game, 'b').message).toBe('A consonant needs a spin first.');
    expect(play(game, ':spin')).toMatchObject({
      chance: 1000,
      status: ['Guess a consonant for $1,000 a place, or solve it.'],
    });
    expect(play(game, 'b')).toMatchObject({ mask: 'B___ b___', score: 2000, chance: null });
    expect(play(game, 'n').message).toBe('A consonant needs a spin first.');
  });

  it('that is wrong costs a life and the spin, but no money', () => {
    const game = roundOf('Bunk beds', [100, 500]);
    expect(play(game, ':spin', 'b', ':spin', 'z')).toMatchObject({ livesLeft: 4, score: 200 });
    expect(play(game, 'n').refusal).not.toBeNull();
  });

  it('is all that may follow a spin, beside the answer, even after a refusal or a reload', () => {
    const game = roundOf('Bunk beds', [300, 100]);
    play(game, ':spin', 'b', ':spin');
    for (const line of ['e', ':spin']) {
      expect(play(game, line).message).toBe('After a spin, guess a consonant or the whole answer.');
    }
    const resumed = newGame(['Bunk beds'], { variant: wheel, saved: throughJson(game.saved) });
    expect(play(resumed, 'b', 'n').score).toBe(700);
    expect(play(game, 'bunk beds')).toMatchObject({ state: 'won', score: 600 });
  });
});

it('takes the round’s money and no life at Bankrupt, and lets the player spin again', () => {
  const game = roundOf('Bunk beds', [300, 'bankrupt', 100]);
  expect(play(game, ':spin', 'b', ':spin')).toMatchObject({
    chance: 'bankrupt',
    score: 0,
    livesLeft: 5,
    message: 'Bankrupt! This round’s money is gone.',
  });
  expect(play(game, 'n').refusal).not.toBeNull();
  expect(play(game, ':spin', 'n').score).toBe(100);
});

describe('a vowel', () => {
  it('costs $250, right or wrong, and is refused to a player who has less', () => {
    const game = roundOf('Bunk beds', [300]);
    expect(play(game, ':spin', 'b', 'e')).toMatchObject({ mask: 'B___ be__', score: 350 });
    expect(play(game, 'a')).toMatchObject({ score: 100, livesLeft: 4 });
    expect(play(game, 'u').message).toBe('A vowel costs $250, and you have $100.');
  });

  it('costs what the player can pay once no consonant is hidden, and the wheel stops', () => {
    const game = roundOf('audio', [350]);
    play(game, ':spin', 'd');
    for (const line of [':spin', 'z']) {
      expect(play(game, line).message).toBe('Only vowels are left. Guess one, or solve it.');
    }
    expect([...'auio'].map((vowel) => play(game, vowel).score)).toEqual([100, 0, 0, 0]);
    expect(game.view.state).toBe('won');
  });

  it('is free from the start in an answer with no consonant', () => {
    expect(play(roundOf('eau'), ...'eau').state).toBe('won');
  });

  it('is one in Cyrillic, where й is not, and in no other script', () => {
    const tea = roundOf('чай', [300, 100], { language: 'ru' });
    expect(play(tea, ':spin', 'й', 'а', ':spin', 'ч')).toMatchObject({ state: 'won', score: 150 });
    const father = roundOf('אבא', [100], { language: 'he' });
    expect(play(father, ':spin', 'א').score).toBe(200);
  });
});

it('takes only the whole answer where there are no keys', () => {
  const game = roundOf('学校', [100]);
  expect(play(game, ':spin').refusal).not.toBeNull();
  expect(play(game, '学校').state).toBe('won');
});

it.each([
  [['bunk beds'], 600, ['You win!', expect.stringContaining('Bunk beds'), 'You keep $600.']],
  [['aa', 'bb', 'cc', 'dd', 'ee'], 0, ['You lose.', expect.stringContaining('Bunk beds')]],
  [[':reveal'], 0, [expect.any(String), expect.stringContaining('Bunk beds')]],
])('after %j leaves $%i', (lines, score, ending) => {
  const view = play(roundOf('Bunk beds', [300]), ':spin', 'b', ...lines);
  expect(view).toMatchObject({ score, ending, match: { totals: { score } } });
});

describe('with teams', () => {
  const teams = (wedges) => roundOf('Bunk beds', wedges, { players: ['Red', 'Blue', 'Green'] });
  const moneyOf = ({ players }) => players.map(({ points }) => points);

  it('passes the turn at a miss or Bankrupt, with shared lives and each team’s own money', () => {
    const game = teams([300, 100, 500, 'bankrupt']);
    expect(play(game, ':spin', 'b')).toMatchObject({ player: 0 });
    expect(play(game, ':spin', 'z')).toMatchObject({ player: 1, livesLeft: 4 });
    expect(play(game, 'e').message).toBe('A vowel costs $250, and you have $0.');
    expect(moneyOf(play(game, ':spin', 'n'))).toEqual([600, 500, 0]);
    expect(play(game, ':spin')).toMatchObject({ player: 2, livesLeft: 4 });
    expect(moneyOf(game.view)).toEqual([600, 0, 0]);
  });

  it('does not hand a spin on after a wrong answer', () => {
    expect(play(teams([800]), ':spin', 'bank bids', 'b')).toMatchObject({
      player: 1,
      message: 'A consonant needs a spin first.',
    });
  });

  it('lets only the solver keep their money', () => {
    const view = play(teams([300, 500]), ':spin', 'b', 'a', ':spin', 'n', 'bunk beds');
    expect(worded(view).ending.at(-1)).toBe('Blue solved it, and keeps $500.');
    expect(view.match.players.map(({ score }) => score)).toEqual([0, 500, 0]);
  });
});

describe.each([
  ['on its list', ['eerie bee', 'eerie fee', 'eerie tee']],
  ['off its list', ['eel', 'tree', 'see', 'eve', 'here']],
])('the coach, for a phrase %s', (_, words) => {
  const suggestion = ({ view }) =>
    new Coach(words, view.spelling).suggest({
      ...positionOfRound(view),
      barred: barredLetters(view, wheel),
    });

  it('asks for a spin while no letter can be played', () => {
    expect(suggestion(roundOf('eerie bee'))).toMatchObject({
      code: 'letters-barred',
      message: 'A consonant needs a spin first.',
    });
  });

  it('gives a consonant after a spin, and a vowel once that can be bought', () => {
    const game = roundOf('eerie bee', [500]);
    play(game, ':spin');
    expect(suggestion(game).letter).toMatch(/^[^aeiou]$/);
    play(game, 'r');
    expect(suggestion(game).letter).toMatch(/^[aeiou]$/);
  });
});
