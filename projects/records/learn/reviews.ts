/** `add` is a word that was missed in another game. */
export type LearnStep = 'meet' | 'guess' | 'spell' | 'add';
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

const STEPS = { m: 'meet', g: 'guess', s: 'spell', a: 'add' } as const;
const GRADES = { m: 'missed', h: 'hard', g: 'good' } as const;

/**
 * A word's reviews are kept as one text, such as `1801396800000 20849 s g;`. It is read only when
 * the word comes up: as objects, 50,000 reviews would take longer to load than the page.
 */
export const WRITTEN_REVIEWS = /^(?:\d+ \d+ [mgsa] [mhg];)+$/;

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
