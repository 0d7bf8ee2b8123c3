import type { Mark } from 'guess-the-word/engine';

/** Letters in their place first, and then from the left, each no more often than the answer has it. */
export function marksOf(tried: readonly string[], answer: readonly string[]): Mark[] {
  const unmatched = answer.filter((letter, at) => letter !== tried[at]);
  return tried.map((letter, at) => {
    if (letter === answer[at]) return 'right';
    if (!unmatched.includes(letter)) return 'absent';
    unmatched.splice(unmatched.indexOf(letter), 1);
    return 'elsewhere';
  });
}
