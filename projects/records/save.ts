import type { Json, SavedGame } from 'guess-the-word/engine';
import * as v from 'valibot';
import { count, day, hint, language, lives, options, score, word } from './fields';
import { defineFormat } from './format';
import { result } from './result';

export interface Save {
  /** Milliseconds since 1970. Of two saves of one game, the later one counts. */
  savedAt: number;
  /** The player's own list, or null for the variant's words. */
  listId: string | null;
  /** Where the current round's word came from, which a later choice does not change. */
  dealtFrom?: { listId: string | null; language: string };
  game: SavedGame;
}

const texts = v.array(v.string());
// Only its variant knows the shape of a secret or a fact.
const json = v.custom<Json>((value) => value !== undefined);

const facts = v.record(v.string(), json);
const clock = v.object({ since: v.number(), seconds: v.number() });

const turn = v.object({
  guess: v.variant('kind', [
    v.object({ kind: v.literal('letter'), letter: v.string() }),
    v.object({ kind: v.literal('answer'), text: v.string() }),
    v.object({ kind: v.literal('action'), action: v.string() }),
  ]),
  outcome: v.object({
    keys: texts,
    filled: v.array(count),
    livesLost: count,
    response: v.optional(v.object({ answer: word, secret: json })),
    chance: v.optional(v.union([v.string(), v.number()])),
    points: v.optional(score),
    livesGained: v.optional(count),
    facts: v.optional(facts),
    secret: v.optional(json),
    passedTurn: v.optional(v.boolean()),
    clock: v.optional(clock),
  }),
});

const round = v.object({
  id: v.string(),
  day,
  options,
  spelling: v.object({ language, strictAccents: v.boolean() }),
  keys: texts,
  word,
  hint,
  picture: v.optional(v.string()),
  lives,
  facts,
  secret: json,
  turns: v.array(turn),
  revealed: v.boolean(),
  hintAsked: v.optional(v.boolean()),
  byLetter: v.optional(v.boolean()),
  seats: v.optional(
    v.pipe(
      v.object({ names: texts, first: count, together: v.boolean() }),
      v.check(({ names, first }) => first < names.length),
    ),
  ),
  clock: v.optional(clock),
  timedOut: v.optional(v.boolean()),
});

const match = v.object({
  options,
  settings: v.object({
    lives: v.optional(lives),
    language: v.optional(language),
    strictAccents: v.optional(v.boolean()),
    hintOnRequest: v.optional(v.boolean()),
    eachWordOnce: v.optional(v.boolean()),
    players: v.optional(texts),
    timeScale: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  }),
  deck: texts,
  turn: count,
  assisted: v.boolean(),
  totals: v.array(v.object({ rounds: count, won: count, score })),
  finished: v.array(result),
  over: v.optional(v.boolean()),
  named: v.optional(texts),
});

/** A game that can go on later: its round, its place in the word cycle and its totals. */
export const saveFormat = defineFormat<Save>(
  'save',
  v.object({
    savedAt: v.number(),
    listId: v.nullable(v.string()),
    dealtFrom: v.optional(v.object({ listId: v.nullable(v.string()), language })),
    game: v.object({ match, round: v.nullable(round) }),
  }),
  // Version 2 only adds fields, which a reader of version 1 would drop.
  [(first) => first],
);
