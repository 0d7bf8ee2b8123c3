import { Game, guessOf, inEnglish, seededRandom } from 'guess-the-word/engine';

export const NOON = new Date(2027, 0, 31, 12);

/** A sound variant with no rule of its own, for a test to change in one way. */
export const sample = (changes = {}) => ({
  id: 'sample',
  name: 'Sample',
  summary: 'A variant to test with.',
  instructions: [],
  load: () => ({ words: ['cat', 'zebra', 'horse'] }),
  deal: ({ entry }) => ({ ...entry, lives: 6 }),
  ...changes,
});

export const wordSet = (words, language = 'en') => ({
  entries: words.map((word) => ({ word, hint: null })),
  language,
});

export const newGame = (words, { language = 'en', seed = 1, ...input } = {}) =>
  new Game({
    variant: sample({ wholeAnswers: true }),
    words: wordSet(words, language),
    random: seededRandom(seed),
    now: () => NOON,
    ...input,
  });

/** A game in which this word has just been dealt. */
export function dealt(word, input = {}) {
  const game = newGame([word], input);
  game.start();
  return game;
}

export function moveOf(line) {
  if (line === ':reveal') return { kind: 'reveal' };
  return line.startsWith(':') ? { kind: 'action', action: line.slice(1) } : guessOf(line);
}

/** A view with its texts in English beside it, for a test to read. */
export function worded(view) {
  const { message, status, ending, share } = view.texts;
  return {
    ...view,
    message: inEnglish(message),
    status: status.map(inEnglish),
    ending: ending.map(inEnglish),
    share: share && share.map(inEnglish).join('\n'),
  };
}

/** Plays lines as they would be typed in the terminal, and returns the last view, worded. */
export function play(game, ...lines) {
  for (const line of lines) game.play(moveOf(line));
  return worded(game.view);
}

/** The results that a game reports from now on. */
export function resultsOf(game) {
  const results = [];
  game.subscribe((_, result) => result && results.push(result));
  return results;
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));
