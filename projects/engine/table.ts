import { hasLetter, keysFor, type Spelling } from './spelling';
import type { Entry, WordSet } from './entry';
import type { Settings } from './match';

/** What is worked out once for a list, and serves all its rounds. */
export interface Table {
  /** Those that can be played. */
  entries: readonly Entry[];
  /** The length of a cycle, in which a word that is listed twice comes once. */
  wordCount: number;
  /** Of the words, which a setting may spell by another. */
  language: string;
  ownWords: boolean;
  spelling: Spelling;
  keys: readonly string[];
}

export function tableOf(list: WordSet, settings: Settings): Table {
  const { language = list.language, strictAccents = false } = settings;
  const spelling = { language, strictAccents };
  const playable = list.entries.filter(({ word }) => hasLetter(word));
  const words = [...new Set(playable.map(({ word }) => word))];
  return {
    // The same array where possible, since a variant may keep an index for it.
    entries: playable.length === list.entries.length ? list.entries : playable,
    wordCount: words.length,
    language: list.language,
    ownWords: list.own ?? false,
    spelling,
    keys: keysFor(words, spelling),
  };
}
