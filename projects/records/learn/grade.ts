import type { LearnGrade } from './reviews';

/** The most mistakes that each grade allows. Some wrong letters are part of hangman. */
const MISTAKES = { guess: { good: 2, hard: Infinity }, spell: { good: 0, hard: 1 } };

export interface Attempt {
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
