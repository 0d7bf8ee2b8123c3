import * as v from 'valibot';
import { hasLetter, keysFor, type Spelling } from './spelling';
import type { Entry, WordSet } from './entry';
import type { Match } from './match';
import type { Variant } from './variant';
import { callHook } from './variant-error';

/** What is worked out once for a list, and serves all its rounds. */
export interface PreparedList {
  /** Those that can be played. */
  entries: readonly Entry[];
  /** The length of a cycle, in which a word that is listed twice comes once. */
  wordCount: number;
  /** How many entries do not suit the variant. */
  leftOut: number;
  /** Of the words, which a setting may spell by another. */
  language: string;
  ownWords: boolean;
  spelling: Spelling;
  keys: readonly string[];
}

/** Throws a `VariantError` if the variant's `suits` fails. */
export function prepareList(
  list: WordSet,
  { settings, options }: Match,
  variant: Variant,
): PreparedList {
  const { language = list.language } = settings;
  const spelling = {
    language,
    strictAccents: Boolean(variant.strictAccents || settings.strictAccents),
  };
  const entries = list.entries.filter(({ word }) => hasLetter(word));
  const playable = callHook(variant, 'suits', v.unknown(), () =>
    variant.suits
      ? entries.filter((entry) => variant.suits!(entry, { entries, options }))
      : entries,
  );
  const words = [...new Set(playable.map(({ word }) => word))];
  return {
    // The same array where possible, since a variant may keep an index for it.
    entries: playable.length === list.entries.length ? list.entries : playable,
    wordCount: words.length,
    leftOut: entries.length - playable.length,
    language: list.language,
    ownWords: list.own ?? false,
    spelling,
    keys: keysFor(words, spelling),
  };
}
