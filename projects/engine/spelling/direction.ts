import { hasLetter } from './letters';

export type Direction = 'ltr' | 'rtl';

const RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/u;

/** The way that text runs, by its first letter. */
export function directionOf(text: string): Direction {
  return RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
}

// Over one mark a slot: `l` and `r` for letters, `0` for a digit, `.` for what joins digits.
const AGAINST = {
  rtl: /l(?:[^r]*[l0])?|0(?:\.?0)*/g,
  ltr: /r(?:[^l0]*r)?/g,
};

function markOf(slot: string): string {
  if (hasLetter(slot)) return directionOf(slot)[0]!;
  if (/\p{Nd}/u.test(slot)) return '0';
  return /[.,:/٫٬-]/.test(slot) ? '.' : ' ';
}

/** For each slot, whether it runs against its answer, as digits and Latin words do in Arabic. */
export function againstTheFlow(slots: readonly string[], direction: Direction): boolean[] {
  const marks = slots.map(markOf).join('');
  const marked = marks.replace(AGAINST[direction], (run) => '!'.repeat(run.length));
  return [...marked].map((mark) => mark === '!');
}
