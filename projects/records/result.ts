import type { RoundResult } from 'guess-the-word/engine';
import * as v from 'valibot';
import { count, day, lives, score } from './fields';
import { defineStoredFormat } from './format';

export const result = v.object({
  id: v.string(),
  variant: v.string(),
  day,
  finishedAt: v.number(),
  answer: v.string(),
  won: v.boolean(),
  // The chart of mistakes has a bar for each number up to this one.
  mistakes: v.pipe(count, v.maxValue(10_000)),
  lives,
  score,
  assisted: v.boolean(),
  scores: v.optional(v.array(score)),
  solver: v.optional(count),
});

/** One finished round. Statistics are worked out from these, so histories merge by id. */
export const resultFormat = defineStoredFormat<RoundResult>({
  name: 'result',
  schema: result,
  migrations: [
    // Version 2 only adds fields, which a reader of version 1 would drop.
    (first) => first,
  ],
  // A day's word that was played on two devices counts as it went the first time.
  merge: (ours, theirs) => (theirs.finishedAt < ours.finishedAt ? theirs : ours),
});
