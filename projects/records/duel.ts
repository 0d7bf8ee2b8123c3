import type { Entry } from 'guess-the-word/engine';
import * as v from 'valibot';
import { count, hint, language, word } from './fields';
import { defineStoredFormat, keepScored } from './format';

/** Two players, at one device or by link. In each pair, the one who sets the word comes first. */
export interface Duel {
  /** Milliseconds since 1970. */
  savedAt: number;
  names: readonly [string, string];
  /** Rounds won before this one. */
  score: readonly [number, number];
  language: string;
  /** Null until the word is set. */
  secret: Entry | null;
  /** In a match by link: the latest link, which this device either sent or received. */
  link?: { code: string; isSent: boolean };
  /** The fingerprints of the links before that one, so that none of them is played again. */
  earlierLinks?: readonly string[];
}

export const duelFormat = defineStoredFormat<Duel>({
  name: 'duel',
  schema: v.object({
    savedAt: v.number(),
    names: v.tuple([v.string(), v.string()]),
    score: v.tuple([count, count]),
    language,
    secret: v.nullable(v.object({ word, hint })),
    link: v.optional(v.object({ code: v.string(), isSent: v.boolean() })),
    earlierLinks: v.optional(v.array(v.string())),
  }),
  // Version 2 adds `link`, and version 3 `earlierLinks`.
  migrations: [(first) => first, (second) => second],
  merge: keepScored,
});
