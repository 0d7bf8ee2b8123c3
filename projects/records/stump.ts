import type { Stump } from 'guess-the-word/solver';
import * as v from 'valibot';
import { count, language, lives, word } from './fields';
import { defineStoredFormat, keepScored } from './format';

/** Stump the coach, as the page keeps it. */
export interface StumpMatch {
  /** Milliseconds since 1970. */
  savedAt: number;
  language: string;
  round: Stump;
  /** The word that the player named once the round was over. */
  named: string | null;
  /** Rounds won before this one. */
  score: { player: number; coach: number };
}

export const stumpFormat = defineStoredFormat<StumpMatch>({
  name: 'stump',
  schema: v.object({
    savedAt: v.number(),
    language,
    round: v.object({
      // The page draws a tile for each letter.
      length: v.pipe(count, v.minValue(1), v.maxValue(100)),
      lives,
      answers: v.array(v.object({ letter: word, places: v.array(count) })),
    }),
    named: v.nullable(word),
    score: v.object({ player: count, coach: count }),
  }),
  merge: keepScored,
});
