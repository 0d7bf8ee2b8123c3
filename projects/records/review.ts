import * as v from 'valibot';
import { count, day } from './fields';
import { defineStoredFormat, isDecidedThere } from './format';

/** What the coach made of a finished round. It is stored under the round's id, and never changes. */
export interface RoundReview {
  /** The id of the round, and of its result. */
  id: string;
  variant: string;
  day: string;
  /** The winning chance that the player's choices gave away, summed. 0 is perfect; 1 is 100 points. */
  skill: number;
  /** The winning chance that fortune added or took, summed. */
  luck: number;
  /** The guesses that the player chose, without free help, and how many were good or better. */
  guesses: number;
  goodGuesses: number;
}

const change = v.pipe(v.number(), v.finite());

export const reviewFormat = defineStoredFormat<RoundReview>({
  name: 'review',
  schema: v.object({
    id: v.string(),
    variant: v.string(),
    day,
    skill: change,
    luck: change,
    guesses: count,
    goodGuesses: count,
  }),
  merge: (ours, theirs, importing) => (isDecidedThere(ours.id, importing) ? theirs : ours),
  loses: () => false,
});
