import { isRightAnswer, lettersAndDigits, rightAnswersOf } from './answers';
import { withoutArticle } from './articles';
import { hasLetter, slotsOf } from './letters';
import { formsOf } from './notation';
import { compare, type Spelling } from './order';

const GAP = '…';
/** The answer `cat` must not take `category` out of its hint. */
const SHORTEST_STEM = 4;
const WORD = /([\p{L}\p{M}\p{Nd}]+)/u;
const UNSPACED = /[\p{Ideographic}ぁ-ヺ\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** What a hint must not spell out: each right answer, and each without its article or `to`. */
function giveaways(written: string | readonly string[], language: string): string[] {
  const forms = [written].flat().flatMap((one) => rightAnswersOf(one, { language }));
  return [...forms, ...forms.flatMap((form) => withoutArticle(form, language)?.rest ?? [])].filter(
    hasLetter,
  );
}

/** Whether a hint says nothing but its entry, which may be given as the list of its forms. */
export function isOnlyTheWord(
  written: string | readonly string[],
  hint: string,
  language: string,
): boolean {
  const spelling = { language, strictAccents: false };
  const answers = giveaways(written, language);
  return formsOf(hint).every((form) => answers.some((one) => isRightAnswer(form, one, spelling)));
}

/** A hint with a gap wherever it spells out the entry. One that is only the word stays. */
export function hintWithout(
  written: string | readonly string[],
  hint: string,
  { language }: Spelling,
): string {
  if (isOnlyTheWord(written, hint, language)) return hint;
  const spelling = { language, strictAccents: false };
  return giveaways(written, language).reduce((text, form) => without(form, text, spelling), hint);
}

function without(answer: string, hint: string, spelling: Spelling): string {
  if (UNSPACED.test(answer)) return hint.replaceAll(answer.trim(), GAP);
  const wanted = lettersAndDigits(answer);
  const slots = slotsOf(wanted);
  const isStem = slots.filter(hasLetter).length >= SHORTEST_STEM;
  const spellsIt = (text: string) => {
    const letters = lettersAndDigits(text);
    const start = isStem ? slotsOf(letters).slice(0, slots.length).join('') : letters;
    return [letters, start].some((part) => compare(part, wanted, spelling) === 0);
  };

  // Words stand at the odd places. A phrase takes as many of them as it has, or fewer: `wifi`.
  const parts = hint.split(WORD);
  const widest = answer.split(WORD).length - 2;
  for (let at = 1; at < parts.length; at += 2) {
    for (let width = 1; width <= widest && at + width < parts.length; width += 2) {
      if (!spellsIt(parts.slice(at, at + width).join(''))) continue;
      parts.splice(at, width, GAP);
      break;
    }
  }
  return parts.join('');
}
