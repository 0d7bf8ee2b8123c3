import { dealt, newGame, play, sample, throughJson } from './spec-helpers/play';

const inLanguage = (word, name, input = {}) => {
  const [language, strict] = name.split(' ');
  return dealt(word, { language, settings: { strictAccents: Boolean(strict) }, ...input });
};

describe('a whole answer', () => {
  it.each([
    ['de strict', 'Straße', 'STRASSE'],
    ['el strict', 'σκύλος', 'ΣΚΥΛΟΣ'],
    ['tr strict', 'ışık', 'IŞIK'],
    ['en', 'Lilo & Stitch', 'Lilo and Stitch'],
    ['en', 'Lilo & Stitch', 'lilo stitch'],
    ['es-MX', 'Lilo & Stitch', 'Lilo y Stitch'],
    ['en', 'Lilo and Stitch', 'Lilo & Stitch'],
    ['en', 'to catch (a bus)', 'to catch'],
    ['en', 'to catch (a bus)', 'to catch a bus'],
    ['en', '[the] R&B (music)', 'R and B'],
    ['en', 'tired/sleepy', 'tired'],
    ['en', 'tired / sleepy', 'SLEEPY'],
    ['nl', 'ij', 'IJ'],
    ['fa strict', 'کیک', 'كيك'],
    ['ko', '학교', 'ㅎㅏㄱㄱㅛ'],
    ['ko', '물', '물'],
  ])('in %s, %s is won by %s', (language, word, typed) => {
    expect(play(inLanguage(word, language), typed).state).toBe('won');
  });

  it.each([
    ['el strict', 'σκύλος', 'σκυλος'],
    ['fr strict', 'élève', 'ELEVE'],
    ['en', 'Lilo & Stitch', 'Lilo y Stitch'],
    ['en', 'to catch (a bus)', 'a bus'],
    ['en', '12 (twelve)', '12'],
    ['en', 'Face/Off', 'Face'],
    ['en', 'and/or', 'and'],
    ['en', 'ice', 'ij'],
    ['hi', 'किताब', 'कताब'],
    ['ko', '물', '불'],
  ])('in %s, %s loses a life to %s', (language, word, typed) => {
    expect(play(inLanguage(word, language), typed).livesLeft).toBe(5);
  });

  it('is never a repeat when it is right', () => {
    const view = play(inLanguage('Straße', 'de strict'), 'strasse', 'STRASSE');
    expect(view).toMatchObject({ state: 'won', mistakes: 1 });
  });
});

it.each([
  ['nl', 'ijs', 'ij'],
  ['cs', 'chata', 'Ch'],
  ['hu', 'dzsem', 'dzs'],
  ['ko', '학교', '학'],
  ['hi', 'क्षत्रिय', 'क्ष'],
])('in %s, %s takes %s at no cost and says why', (language, word, typed) => {
  expect(play(inLanguage(word, language), typed)).toMatchObject({
    turns: [],
    message: `“${typed}” takes more than one key. Guess its parts one at a time.`,
  });
});

it('takes a letter as a letter, even where the word has only one', () => {
  expect(play(dealt('a'), 'x').turns).toMatchObject([{ guess: { kind: 'letter' }, keys: ['x'] }]);
});

describe('a hint', () => {
  const hinted = (word, hint) => {
    const game = newGame([], { words: { entries: [{ word, hint }], language: 'en' } });
    game.start();
    return game;
  };

  it.each([
    ['ladder', 'A ladder has rungs', 'A … has rungs'],
    ['ladder', 'LADDERS, and a ladder’s rungs', '…, and a …’s rungs'],
    ['cat', 'A cat is a category of pet', 'A … is a category of pet'],
    ['rain', 'A rainy day', 'A … day'],
    ['rain', 'Not a train', 'Not a train'],
    ['café', 'A cafe', 'A …'],
    ['ice cream', 'Ice-creams melt, as ice does', '… melt, as ice does'],
    ['wi-fi', 'Ask for the wifi', 'Ask for the …'],
    ['to catch (a bus)', 'Run to catch it', 'Run … it'],
    ['tired/sleepy', 'Tired out', '… out'],
    ['학교', '학교에 가요', '… 가요'],
    ['แมว', 'แมวกินปลา', '…กินปลา'],
    ['taxi', 'Taxi!', 'Taxi!'],
  ])('for %s, %s shows as %s until the round ends', (word, hint, shown) => {
    const game = hinted(word, hint);
    expect(game.view.hint).toBe(shown);
    expect(play(game, ':reveal').hint).toBe(hint);
  });
});

describe('a list that needs too many keys', () => {
  const failing = () => {
    throw new Error('Letters only');
  };
  const variant = sample({ refuse: failing, respond: failing });

  it('is played by whole words, also in a variant that has none', () => {
    const game = inLanguage('学校', 'zh', { variant });
    expect(game.view).toMatchObject({ keys: [], wholeOnly: true, mask: '__' });
    expect(play(game, '学').refusal).toMatchObject({ code: 'answers-only' });
    expect(play(game, '学生', '学校')).toMatchObject({ state: 'won', mistakes: 1 });
  });

  it('takes one character for a word of one', () => {
    const view = play(inLanguage('猫', 'en', { variant }), '犬', '猫');
    expect(view).toMatchObject({ state: 'won', mistakes: 1 });
  });

  it('begins past the largest alphabet with A to Z beside it', () => {
    expect(inLanguage('අ DVD', 'si').view.keys).toHaveLength(82);
    expect(inLanguage('අ DVD ß', 'si').view.keys).toHaveLength(0);
  });
});

describe('a round that counted whole characters', () => {
  it.each([
    ['ko', '학교', ['교', '학'], '교', [1], '_교', '학'],
    ['hi', 'काकि', ['का', 'कि'], 'कि', [1], '_कि', 'का'],
  ])('goes on as it was in %s', (language, word, keys, letter, filled, mask, last) => {
    const saved = throughJson(inLanguage(word, language).saved);
    delete saved.round.byLetter;
    const outcome = { keys: [letter], filled, livesLost: 0 };
    Object.assign(saved.round, { keys, turns: [{ guess: { kind: 'letter', letter }, outcome }] });

    const game = newGame([word], { language, saved });
    expect(game.view.mask).toBe(mask);
    expect(play(game, last)).toMatchObject({ state: 'won', mistakes: 0 });
  });
});

it('carries an entry’s picture into the view', () => {
  const entries = [{ word: 'dog', hint: null, picture: '🐕' }];
  expect(newGame([], { words: { entries, language: 'en' } }).start().picture).toBe('🐕');
});
