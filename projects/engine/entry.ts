/** A word or phrase to guess. */
export interface Entry {
  /** As it was written, such as `der Hund, -e`. `formsOf` gives what is played. */
  word: string;
  hint: string | null;
  /** An emoji, as a clue that needs no reading. */
  picture?: string;
  /** A sentence that uses the word. */
  example?: string;
  /** The ids of stored files: recordings of the word and of its example, and a photo. */
  sound?: string;
  exampleSound?: string;
  photo?: string;
}

/** The words that a match draws from. */
export interface WordSet {
  entries: readonly Entry[];
  language: string;
  /** Set where the hints are translations, so that the list can be played the other way round. */
  hintLanguage?: string;
  /** Set where `big, large` is two answers, and not one like `yes, please`. */
  commaSeparates?: boolean;
  /** Set for a player's own words, which are never the round of the day. */
  own?: boolean;
}

/** `reverse` shows the word and asks for its translation. `mixed` draws a side for each round. */
export const PLAY_DIRECTIONS = ['forward', 'reverse', 'mixed'] as const;
export type PlayDirection = (typeof PLAY_DIRECTIONS)[number];
