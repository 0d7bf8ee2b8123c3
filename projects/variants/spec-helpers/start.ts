import { Game, loadWords, seededRandom } from 'guess-the-word/engine';
import { NOON, wordSet } from '../../engine/spec-helpers/play';

/** A game of this variant with its first round dealt, from `words` or else from its own. */
export async function start(
  variant,
  { words = undefined, options = {}, seed = 1, language = undefined, ...input } = {},
) {
  const game = new Game({
    variant,
    options,
    words: words ? wordSet(words) : await loadWords(variant, options, { language }),
    random: seededRandom(seed),
    now: () => NOON,
    ...input,
  });
  game.start();
  return game;
}

export async function wordsOf(variant, options = {}, language = undefined) {
  return (await loadWords(variant, options, { language })).entries.map(({ word }) => word);
}

/** What the first rounds of a game show once they are given up. */
export function givenUp(game, rounds) {
  return Array.from({ length: rounds }, () => {
    const view = game.play({ kind: 'reveal' });
    game.start();
    return view;
  });
}

export const choicesOf = (variant, name) =>
  variant.options.find((option) => option.name === name).choices;
