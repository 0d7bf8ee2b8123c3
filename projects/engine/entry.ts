/** A word or phrase to guess. */
export interface Entry {
  word: string;
  hint: string | null;
  /** An emoji, as a clue that needs no reading. */
  picture?: string;
}

/** The words that a match draws from. */
export interface WordSet {
  entries: readonly Entry[];
  language: string;
  /** Set for a player's own words, which are never the round of the day. */
  own?: boolean;
}
