import * as v from 'valibot';
import { defineStoredFormat } from '../format';
import { readReviews, writeReviews, WRITTEN_REVIEWS, type LearnReview } from './reviews';
import { dueDayOf } from './schedule';

/** The two days are worked out from the reviews, and again whenever those change. */
export interface WordLog {
  reviews: string;
  seen: number;
  due: number;
}

/** All of one learner's reviews, by `learnKeyOf`. */
export type LearnLog = Readonly<Record<string, WordLog>>;

export const learnLogFormat = defineStoredFormat<LearnLog>({
  name: 'learn-log',
  schema: v.record(
    v.string(),
    v.object({
      reviews: v.pipe(v.string(), v.regex(WRITTEN_REVIEWS)),
      seen: v.number(),
      due: v.number(),
    }),
  ),
  merge: mergeLearnLogs,
  loses: () => false,
});

/** A word is the same in every list of its language, whatever its hint or its place. */
export function learnKeyOf(word: string, language: string): string {
  return `${language.split('-', 1)[0]}:${word.normalize().toLowerCase()}`;
}

export function wordLogOf(unordered: readonly LearnReview[]): WordLog {
  const written = writeReviews(unordered);
  const reviews = readReviews(written);
  return { reviews: written, seen: reviews.at(-1)!.day, due: dueDayOf(reviews) };
}

/** The review comes last, even if the clock has been put back. */
export function withReview(log: LearnLog, key: string, review: LearnReview): LearnLog {
  const reviews = readReviews(log[key]?.reviews);
  const at = Math.max(review.at, (reviews.at(-1)?.at ?? 0) + 1);
  return { ...log, [key]: wordLogOf([...reviews, { ...review, at }]) };
}

/** Every review of either, once. */
export function mergeLearnLogs(ours: LearnLog, theirs: LearnLog): LearnLog {
  const merged = { ...ours };
  for (const [key, { reviews }] of Object.entries(theirs)) {
    const here = ours[key]?.reviews ?? '';
    if (here !== reviews) merged[key] = wordLogOf(readReviews(here + reviews));
  }
  return merged;
}
