import {
  readReviews,
  stepOf,
  writeReviews,
  type LearnGrade,
  type LearnLog,
  type LearnReview,
  type WordLog,
} from 'guess-the-word/records';
import { fsrs, Rating, type FSRSState } from 'ts-fsrs';

const RATINGS = { missed: Rating.Again, hard: Rating.Hard, good: Rating.Good };
/** Then the word rests until tomorrow, so that every sitting ends. */
const MOST_MISSES_A_DAY = 3;

/** The most mistakes that each grade allows. Some wrong letters are part of hangman. */
const MISTAKES = { guess: { good: 2, hard: Infinity }, spell: { good: 0, hard: 1 } };

const scheduler = fsrs();

export type ScheduledWord = WordLog & { due: number };
/** A log in which every word has its due day. */
export type Schedule = Readonly<Record<string, ScheduledWord>>;

interface Attempt {
  won: boolean;
  mistakes: number;
  /** Whether the hint or the coach was asked. */
  wasHelped: boolean;
}

export function gradeOf(step: 'guess' | 'spell', attempt: Attempt): LearnGrade {
  const { won, mistakes, wasHelped } = attempt;
  if (!won || mistakes > MISTAKES[step].hard) return 'missed';
  return wasHelped || mistakes > MISTAKES[step].good ? 'hard' : 'good';
}

/** Works out the due days that a merge has left open. */
export function scheduleOf(log: LearnLog = {}): Schedule {
  const open = Object.keys(log).filter((key) => log[key]!.due === null);
  if (open.length === 0) return log as Schedule;
  const settled = open.map((key) => [key, wordLogOf(readReviews(log[key]!.reviews))]);
  return { ...log, ...Object.fromEntries(settled) };
}

export function wordLogOf(unordered: readonly LearnReview[]): ScheduledWord {
  const written = writeReviews(unordered);
  const reviews = readReviews(written);
  return { reviews: written, seen: reviews.at(-1)!.day, due: dueDayOf(reviews) };
}

/** The review comes last, even if the clock has been put back. */
export function stepAfter(log: LearnLog, key: string, review: LearnReview): LearnLog {
  const at = Math.max(review.at, (readReviews(log[key]?.reviews).at(-1)?.at ?? 0) + 1);
  return stepOf(key, { ...review, at });
}

/** How many reviews a word has. */
export const turnOf = (key: string, log: LearnLog) => readReviews(log[key]?.reviews).length;

/** The day on which a word is due. Until it has been spelled, that is the day it was last seen. */
function dueDayOf(reviews: readonly LearnReview[]): number {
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
