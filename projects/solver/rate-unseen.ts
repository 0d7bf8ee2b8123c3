import { hasLetter, slotsOf } from 'guess-the-word/engine';
import type { Knowledge } from './advise';
import { shapeOf } from './alphabet';
import type { RateOptions } from './rate';
import { Scorecard, type Rating } from './scorecard';

/** Plays words that the coach was not taught. It is shown only positions, as in a real round. */
export function rateUnseen(
  { index, guesser }: Knowledge,
  unseen: readonly string[],
  { lives = 6, onProgress, onBusy }: RateOptions,
): Rating {
  const { alphabet } = index;
  const words = [...new Set(unseen)].filter(hasLetter);
  const scores = new Scorecard(words, lives, onProgress);

  /** Words that look alike so far get the same guess, so it is worked out once for all of them. */
  function play(alike: string[], slots: (string | null)[], missed: string[]): void {
    onBusy?.();
    const isWon = !slots.includes(null);
    const position = { slots, missed, wrongAnswers: [], lives: lives - missed.length };
    const letter = isWon || position.lives === 0 ? undefined : guesser.likeliest(position)?.letter;
    if (letter === undefined) {
      for (const word of alike) scores.add(word, isWon ? missed.length : lives);
      return;
    }
    const isGuessed = (slot: string) => alphabet.numberOf(slot) === alphabet.numberOf(letter);
    for (const family of grouped(alike, (word) => slotsOf(word).map(isGuessed).join())) {
      const filled = slotsOf(family[0]!).map(isGuessed);
      const shown = slots.map((slot, at) => (filled[at] ? letter : slot));
      play(family, shown, filled.includes(true) ? missed : [...missed, letter]);
    }
  }

  for (const alike of grouped(words, shapeOf)) {
    const slots = slotsOf(alike[0]!).map((slot) => (hasLetter(slot) ? null : slot));
    play(alike, slots, []);
  }
  return scores.rating(index, false);
}

function grouped(words: readonly string[], nameOf: (word: string) => string): Iterable<string[]> {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    const name = nameOf(word);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)!.push(word);
  }
  return groups.values();
}
