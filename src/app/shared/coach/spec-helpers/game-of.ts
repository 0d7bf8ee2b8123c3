import { Game, guessOf, seededRandom } from 'guess-the-word/engine';
import { wordList } from 'guess-the-word/variants';

/** A round of `variant` on these words, whose answer is the first, after these typed guesses. */
export function gameOf(words, guesses = [], variant = wordList) {
  const entries = words.map((word) => ({ word, hint: null }));
  const game = new Game({
    variant: { ...variant, deal: (context) => variant.deal({ ...context, entry: entries[0] }) },
    words: { entries, language: 'en' },
    random: seededRandom(1),
    now: () => new Date(2027, 0, 31),
  });
  game.start();
  for (const guess of guesses) game.play(guessOf(guess));
  return game;
}
