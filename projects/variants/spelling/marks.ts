import { hasLetter, isSameAnswer, slotsOf, type Facts, type Spelling } from 'guess-the-word/engine';

/** One slot of a try. Spaces and punctuation are `fixed`: they are neither right nor wrong. */
export interface Marked extends Facts {
  text: string;
  mark: 'right' | 'wrong' | 'fixed';
}

const counts = (slot: string) => hasLetter(slot) || /\p{Nd}/u.test(slot);

/** Places are counted in letters and digits, so a missing space shifts nothing. */
export function marked(written: string, answer: string, spelling: Spelling): Marked[] {
  const wanted = slotsOf(answer).filter(counts);
  return slotsOf(written.trim()).map((text) => {
    if (!counts(text)) return { text, mark: 'fixed' };
    return { text, mark: isSameAnswer(text, wanted.shift() ?? '', spelling) ? 'right' : 'wrong' };
  });
}
