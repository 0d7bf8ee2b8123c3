// How Learn's progress is stored. The rules that use it are in projects/learn.
import * as v from 'valibot';
import { defineStoredFormat } from '../format';

/** `add` is a word that was missed in another game. */
type LearnStep = 'meet' | 'guess' | 'spell' | 'add';
export type LearnGrade = 'missed' | 'hard' | 'good';

/** One thing that happened to a word. A meeting is always `good`, and is no test of memory. */
export interface LearnReview {
  /** Milliseconds since 1970. It orders a word's reviews. */
  at: number;
  /** The learner's own date then, as a `dayNumber`. No later time zone moves it. */
  day: number;
  step: LearnStep;
  grade: LearnGrade;
}

export interface WordLog {
  /**
   * One text, such as `1801396800000 20849 s g;`. It is read only when the word comes up: as
   * objects, 50,000 reviews would take longer to load than the page.
   */
  reviews: string;
  /** The day of the last review. */
  seen: number;
  /** It follows from the reviews. Null after a merge, until Learn has worked it out again. */
  due: number | null;
}

/** All of one learner's reviews, by the word's key. */
export type LearnLog = Readonly<Record<string, WordLog>>;

const STEPS = { m: 'meet', g: 'guess', s: 'spell', a: 'add' } as const;
const GRADES = { m: 'missed', h: 'hard', g: 'good' } as const;

export const learnLogSchema = v.record(
  v.string(),
  v.object({
    reviews: v.pipe(v.string(), v.regex(/^(?:\d+ \d+ [mgsa] [mhg];)+$/)),
    seen: v.number(),
    due: v.nullable(v.number()),
  }),
);

/** One review, as a log of its own, until it is folded into the learner's. */
export const learnStepFormat = defineStoredFormat<LearnLog>({
  name: 'learn-step',
  schema: learnLogSchema,
  merge: mergeLearnLogs,
  loses: () => false,
});

export function stepOf(key: string, review: LearnReview): LearnLog {
  return { [key]: { reviews: writeReviews([review]), seen: review.day, due: null } };
}

export const learnLogFormat = defineStoredFormat<LearnLog>({
  name: 'learn-log',
  schema: learnLogSchema,
  // Version 2 lets `due` be null.
  migrations: [(log) => log],
  merge: mergeLearnLogs,
  loses: () => false,
});

/** Every review of either, once. */
export function mergeLearnLogs(ours: LearnLog, theirs: LearnLog): LearnLog {
  const merged = { ...ours };
  for (const [key, their] of Object.entries(theirs)) {
    merged[key] = ours[key] ? mergeWordLogs(ours[key], their) : their;
  }
  return merged;
}

function mergeWordLogs(ours: WordLog, theirs: WordLog): WordLog {
  if (ours.reviews === theirs.reviews) return ours;
  const reviews = writeReviews(readReviews(ours.reviews + theirs.reviews));
  const whole = [ours, theirs].find((side) => side.reviews === reviews);
  return whole ?? { reviews, seen: readReviews(reviews).at(-1)!.day, due: null };
}

export function writeReviews(reviews: readonly LearnReview[]): string {
  const lines = reviews
    .toSorted((one, other) => one.at - other.at || (lineOf(one) < lineOf(other) ? -1 : 1))
    .map(lineOf);
  return [...new Set(lines)].join('');
}

export function readReviews(written = ''): LearnReview[] {
  return written
    .split(';')
    .slice(0, -1)
    .map((line) => {
      const [at, day, step, grade] = line.split(' ');
      return {
        at: Number(at),
        day: Number(day),
        step: STEPS[step as keyof typeof STEPS],
        grade: GRADES[grade as keyof typeof GRADES],
      };
    });
}

const lineOf = ({ at, day, step, grade }: LearnReview) => `${at} ${day} ${step[0]} ${grade[0]};`;
