import {
  hasLetter,
  isSameSpelling,
  isSpelledRight,
  rightAnswersOf,
  slotsOf,
  withoutArticle,
  type MarkedTile,
  type Marking,
} from 'guess-the-word/engine';

/** What is wrong with a try whose letters are all right. */
export type Slip = 'article' | 'smallWord' | 'joins';

const counts = (slot: string) => hasLetter(slot) || /\p{Nd}/u.test(slot);
const lettersOf = (text: string) => slotsOf(text).filter(counts);
const rightIn = (slots: MarkedTile[]) => slots.filter(({ mark }) => mark === 'right').length;

/** Places are counted in letters and digits, so a missing space shifts nothing. */
function markedAgainst(typed: string, answer: string, marking: Marking): MarkedTile[] {
  const wanted = lettersOf(answer);
  return slotsOf(typed.trim()).map((text) => {
    if (!counts(text)) return { text, mark: 'fixed' };
    return { text, mark: isSameSpelling(text, wanted.shift() ?? '', marking) ? 'right' : 'wrong' };
  });
}

/** Marks a wrong try against the right answer that it comes closest to. */
export function markTry(
  typed: string,
  forms: readonly string[],
  marking: Marking,
): { slots: MarkedTile[]; slip: Slip | null } {
  const answers = forms
    .flatMap((form) => rightAnswersOf(form, marking))
    .flatMap((answer) => [answer, answer.replace(/œ/gi, 'oe')]);
  const bare = answers.flatMap((answer) => withoutArticle(answer, marking.language) ?? []);
  const slots = [...answers, ...bare.map(({ rest }) => rest)]
    .map((answer) => markedAgainst(typed, answer, marking))
    .reduce((best, other) => (rightIn(other) > rightIn(best) ? other : best));

  const lacking = bare.find(({ rest }) => isSpelledRight(typed, rest, marking));
  if (lacking) return { slots, slip: lacking.isArticle ? 'article' : 'smallWord' };
  const hasAllLetters = answers.some((answer) =>
    isSameSpelling(lettersOf(typed).join(''), lettersOf(answer).join(''), marking),
  );
  return { slots, slip: hasAllLetters ? 'joins' : null };
}
