import type { Entry } from './entry';
import type { Random } from './random';

/**
 * The words played in this cycle, oldest first. Words are kept, not positions, so the place in a
 * cycle survives an edit to the list.
 */
export type Deck = readonly string[];

export function unplayed(deck: Deck, entries: readonly Entry[]): Entry[] {
  const played = new Set(deck);
  return entries.filter(({ word }) => !played.has(word));
}

/** Draws each word once before any comes again, and never the same word twice running. */
export function draw(
  deck: Deck,
  entries: readonly Entry[],
  random: Random,
): { entry: Entry; deck: Deck } {
  const left = unplayed(deck, entries);
  if (left.length > 0) {
    const entry = random.pick(left);
    return { entry, deck: [...deck, entry.word] };
  }

  const words = new Set(entries.map(({ word }) => word));
  const justPlayed = deck.findLast((word) => words.has(word));
  const others = entries.filter(({ word }) => word !== justPlayed);
  const entry = random.pick(others.length > 0 ? others : entries);
  // Words of other levels or packs keep their place in their own cycle.
  return { entry, deck: [...deck.filter((word) => !words.has(word)), entry.word] };
}

/** Draws in place of the last word, which was not played: that word again, if it is still there. */
export function redraw(
  deck: Deck,
  entries: readonly Entry[],
  random: Random,
): { entry: Entry; deck: Deck } {
  const entry = entries.find(({ word }) => word === deck.at(-1));
  return entry ? { entry, deck } : draw(deck.slice(0, -1), entries, random);
}
