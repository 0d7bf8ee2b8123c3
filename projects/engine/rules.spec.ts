import { guessOf } from 'guess-the-word/engine';
import { dealt, newGame, play, sample, worded } from './spec-helpers/play';

const peek = { id: 'peek', label: 'Peek', letters: (answer) => [answer[0], 'Q'] };
const peeking = { variant: sample({ wholeAnswers: true, actions: [peek] }) };

describe('a letter', () => {
  it.each([
    ['a', '_a_a_a', 6, 'Yes, A is there 3 times.'],
    ['B', 'b_____', 6, 'Yes, B is there once.'],
    ['z', '______', 5, 'No Z in the word.'],
  ])('%s in banana gives %s', (letter, mask, livesLeft, message) => {
    const view = play(dealt('banana'), letter);
    expect(view).toMatchObject({ state: 'playing', mask, livesLeft, message, answer: null });
  });

  it('shows as the answer spells it', () => {
    expect(play(dealt('Vogel'), 'v').mask).toBe('V____');
  });

  it('marks its key as a hit or a miss', () => {
    expect(play(dealt('bed'), 'a', 'b').keys.slice(0, 4)).toEqual([
      { letter: 'a', label: 'A', status: 'miss' },
      { letter: 'b', label: 'B', status: 'hit' },
      { letter: 'c', label: 'C', status: 'unused' },
      { letter: 'd', label: 'D', status: 'unused' },
    ]);
  });

  it('is kept as its key, with what it did', () => {
    expect(play(dealt('bee'), ' É ', 'x').turns).toEqual([
      { guess: { kind: 'letter', letter: 'e' }, keys: ['e'], filled: [1, 2], livesLost: 0 },
      { guess: { kind: 'letter', letter: 'x' }, keys: ['x'], filled: [], livesLost: 1 },
    ]);
  });
});

describe('only letters are hidden', () => {
  it.each([
    ['wi-fi', '__-__'],
    ['R2-D2 & co.', '_2-_2 & __.'],
    ['I 👩‍🚀 it', '_ 👩‍🚀 __'],
  ])('%s starts as %s', (word, mask) => {
    expect(worded(dealt(word).view)).toMatchObject({ mask, message: '' });
  });

  it('tells a real hyphen from a hidden letter', () => {
    const game = dealt('a-b', { variant: sample({ hiddenAs: '-' }) });
    const statuses = ({ slots }) => slots.map(({ status }) => status);
    expect(statuses(play(game, 'a'))).toEqual(['found', 'fixed', 'hidden']);
    expect(statuses(play(game, ':reveal'))).toEqual(['found', 'fixed', 'revealed']);
  });

  it('never deals an entry with no letter', () => {
    expect(newGame(['300']).start()).toMatchObject({
      state: 'idle',
      refusal: { code: 'no-words' },
    });
    expect(worded(newGame([]).start()).message).toBe('The list has no word with a letter in it.');
    const game = newGame(['300', 'Up']);
    expect([game.start(), game.start()]).toMatchObject([{ refusal: null }, { refusal: null }]);
  });
});

describe('a whole answer', () => {
  it.each([
    ["O' Brother, Where Art Thou?", 'obrother where ART thou'],
    ['café', 'CAFE'],
    ['Straße', 'strasse'],
    ['Apollo 13', 'apollo-13'],
  ])('%s is won by %s', (word, text) => {
    expect(play(dealt(word), text)).toMatchObject({
      state: 'won',
      mask: word,
      livesLeft: 6,
      message: 'Yes, that is the word.',
      turns: [{ guess: { kind: 'answer', text }, keys: [] }],
    });
  });

  it.each(['Apollo 11', 'Apollo', '13'])('%s costs a life and no letter', (text) => {
    expect(play(dealt('Apollo 13'), text)).toMatchObject({
      mask: '______ 13',
      livesLeft: 5,
      message: `No, it is not “${text}”.`,
      turns: [{ keys: [], filled: [] }],
    });
  });
});

describe('an action', () => {
  it('shows letters at no cost, and uses up their keys', () => {
    expect(play(dealt('tent', peeking), 'q', ':peek')).toMatchObject({
      mask: 't__t',
      livesLeft: 5,
      message: 'Peek showed 2 letters.',
      turns: [{}, { keys: ['t'] }],
    });
  });

  it('is told from the variant’s other actions', () => {
    const last = { id: 'last', label: 'Last', letters: (answer) => [answer.at(-1)] };
    const game = dealt('cat', { variant: sample({ actions: [peek, last] }) });
    expect(play(game, ':last')).toMatchObject({ mask: '__t', message: 'Last showed 1 letter.' });
  });

  it('is available once, while the round is played', () => {
    const variant = sample({ actions: [peek, { ...peek, id: 'spy', enterPrompt: 'Enter spies' }] });
    const game = dealt('cat', { variant });
    expect(play(game, 'x', ':peek').actions).toMatchObject([
      { id: 'peek', label: 'Peek', enterPrompt: null, available: false },
      { id: 'spy', label: 'Peek', enterPrompt: 'Enter spies', available: true },
    ]);
    expect(play(game, ':spy').refusal).toBeNull();
    game.start();
    expect(play(game, ':reveal').actions).toMatchObject([
      { available: false },
      { available: false },
    ]);
  });
});

describe('a refused move costs nothing, changes nothing and says why', () => {
  it.each([
    [['c'], 'C', 'letter-tried', 'You already tried C.'],
    [['e'], 'é', 'letter-tried', 'You already tried E.'],
    [[':peek'], 'q', 'letter-tried', 'You already tried Q.'],
    [['x', 'cow', 'dog'], 'D.O.G.', 'answer-tried', 'You already tried “D.O.G.”.'],
    [[], '', 'empty-guess', 'That guess is empty. Type a letter.'],
    [[], '?!', 'empty-guess', 'That guess is empty. Type a letter.'],
    [[], '7', 'not-a-letter', '“7” is not a letter of this round’s alphabet.'],
    [[], 'ж', 'not-a-letter', '“ж” is not a letter of this round’s alphabet.'],
    [[], 'ⓐ', 'not-a-letter', '“ⓐ” is not a letter of this round’s alphabet.'],
    [[], ':help', 'no-such-action', 'This game has no “help”.'],
    [['x', ':peek'], ':peek', 'action-used', 'Peek works once a round, and you have used it.'],
    [['cat'], 'x', 'round-over', 'This round is over.'],
    [['cat'], ':reveal', 'round-over', 'This round is over.'],
  ])('after %j, %j', (earlier, line, code, message) => {
    const game = dealt('cat', peeking);
    const before = play(game, ...earlier);
    expect(play(game, line)).toEqual({
      ...before,
      message,
      texts: { ...before.texts, message: expect.anything() },
      refusal: expect.objectContaining({ code }),
    });
  });

  it.each([
    ['cat', 'This game takes one letter at a time.'],
    [':help', 'This game has no “help”.'],
  ])('%s, where the variant has none', (line, message) => {
    expect(play(dealt('cat', { variant: sample() }), line)).toMatchObject({ message, turns: [] });
  });

  it.each([
    [' ', 'empty-guess'],
    ['a\u200b', 'not-a-letter'],
  ])('%j, sent as a letter', (letter, code) => {
    expect(dealt('cat').play({ kind: 'letter', letter }).refusal.code).toBe(code);
  });

  it('a guess before any round', () => {
    expect(play(newGame(['cat']), 'c').message).toBe('No round is being played.');
  });

  it('a guess of more than 2,000 characters', () => {
    const game = dealt('cat');
    expect(play(game, 'a'.repeat(2001)).message).toBe('That guess is longer than any answer.');
    expect(play(game, 'ש'.repeat(1_000_000)).livesLeft).toBe(6);
    expect(play(game, 'a'.repeat(2000)).livesLeft).toBe(5);
  });
});

describe('the end of a round', () => {
  const secret = 'The secret word was “cat”.';

  it('is a win when the last letter is found', () => {
    expect(play(dealt('cat'), ...'xtac')).toMatchObject({
      state: 'won',
      answer: 'cat',
      mistakes: 1,
      ending: ['You win!', secret],
      status: [],
      score: 0,
      share: null,
    });
  });

  it('is a loss at no lives, which keeps its mask until the answer is asked for', () => {
    const game = dealt('cat', { settings: { lives: 2 } });
    const loss = { answer: 'cat', ending: ['You lose.', secret] };
    expect(play(game, ...'ax')).toMatchObject({ state: 'playing', ending: [], share: null });
    expect(play(game, 'y')).toMatchObject({ ...loss, state: 'lost', mask: '_a_' });
    expect(worded(game.view).message).toBe('No Y in the word.');
    expect(play(game, ':reveal')).toMatchObject({ ...loss, state: 'revealed', mask: 'cat' });
    expect(worded(game.view).message).toBe('');
  });

  it('can be given up', () => {
    expect(play(dealt('cat'), 'x', ':reveal')).toMatchObject({
      state: 'revealed',
      mask: 'cat',
      message: '',
      ending: ['You gave up.', secret],
    });
  });

  it('calls the answer what the variant calls it', () => {
    const game = dealt('cat', { variant: sample({ answerName: 'pet' }) });
    expect(play(game, 'x').message).toBe('No X in the pet.');
    expect(play(game, ':reveal').ending[1]).toBe('The secret pet was “cat”.');
  });
});

it('reads one typed character as a letter, however it is composed', () => {
  expect(guessOf('n\u0303\r')).toEqual({ kind: 'letter', letter: 'n\u0303' });
  expect(guessOf(' ox ')).toEqual({ kind: 'answer', text: 'ox' });
});
