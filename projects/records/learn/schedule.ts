import { fsrs, Rating, type FSRSState } from 'ts-fsrs';
import type { LearnReview } from './reviews';

const RATINGS = { missed: Rating.Again, hard: Rating.Hard, good: Rating.Good };
/** Then the word rests until tomorrow, so that every sitting ends. */
const MOST_MISSES_A_DAY = 3;

const scheduler = fsrs();

/** The day on which a word is due. Until it has been spelled, that is the day it was last seen. */
export function dueDayOf(reviews: readonly LearnReview[]): number {
  const last = reviews.at(-1)!;
  if (last.step === 'spell' && last.grade !== 'missed') {
    return last.day + scheduler.next_interval(memoryOf(reviews).stability, 0);
  }
  const misses = reviews.filter(({ day, grade }) => day === last.day && grade === 'missed');
  return misses.length < MOST_MISSES_A_DAY ? last.day : last.day + 1;
}

function memoryOf(reviews: readonly LearnReview[]): FSRSState {
  const tests = reviews.filter(({ step }) => step !== 'meet');
  return tests.reduce<FSRSState | null>((memory, { day, grade }, at) => {
    // A flight west can make the next review's date an earlier one.
    const elapsed = Math.max(0, day - (tests[at - 1]?.day ?? day));
    return scheduler.next_state(memory, elapsed, RATINGS[grade]);
  }, null)!;
}
