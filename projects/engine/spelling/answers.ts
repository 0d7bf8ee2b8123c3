import { alphabetOf } from './languages';
import { hasLetter, slotsOf } from './letters';
import { formsOf, type Notation } from './notation';
import { compare, type Spelling } from './order';

const BRACKETED = /\s*[(（[][^()（）[\]]*[)）\]]/g;
const SLASH_PAIR = /^(\p{Ll}{3,}) ?\/ ?(\p{Ll}{3,})$/u;

/** The part of a whole answer that is compared: its letters and digits. */
export function lettersAndDigits(text: string): string {
  return slotsOf(text)
    .filter((slot) => hasLetter(slot) || /\p{Nd}/u.test(slot))
    .join('');
}

export function isSameAnswer(one: string, other: string, spelling: Spelling): boolean {
  return compare(lettersAndDigits(one), lettersAndDigits(other), spelling) === 0;
}

/**
 * All that counts as right for an entry, beginning with what is on the board: each of its forms,
 * whole, without its brackets, as either word of a pair, and with “and” for its `&`.
 */
export function rightAnswersOf(written: string, list: Notation & { language: string }): string[] {
  const ways = formsOf(written, list).flatMap((form) => [
    form,
    form.replace(BRACKETED, '').trim(),
    ...(SLASH_PAIR.exec(form.normalize())?.slice(1) ?? []),
  ]);
  return [...new Set(ways.filter(hasLetter).flatMap((way) => withAnds(way, list.language)))];
}

/** A text as it is, and with each of the language's words for its `&`. */
export function withAnds(text: string, language: string): string[] {
  if (!text.includes('&')) return [text];
  return [text, ...alphabetOf(language).ands.map((and) => text.replace(/\s*&\s*/g, ` ${and} `))];
}

/** Whether a typed whole answer wins. */
export function isRightAnswer(
  typed: string,
  written: string,
  spelling: Spelling & Notation,
): boolean {
  // Capitals lose what strict accents ask for: `Straße` is `STRASSE`, and `σκύλος` is `ΣΚΥΛΟΣ`.
  const isInCapitals = !/\p{Ll}/u.test(typed);
  const { language } = spelling;
  const readings = withAnds(typed, language);
  const matches = (form: string) => readings.some((read) => isSameAnswer(read, form, spelling));
  return (
    // The whole entry counts only with its marks: `der Hunde` is not `der Hund, -e`.
    withoutSpaces(typed, language) === withoutSpaces(written, language) ||
    rightAnswersOf(written, spelling).some(
      (form) => matches(form) || (isInCapitals && matches(form.toLocaleUpperCase(language))),
    )
  );
}

const withoutSpaces = (text: string, language: string) =>
  text.replace(/\s/g, '').normalize().toLocaleLowerCase(language);

/** Whether the language counts these characters as one letter, as Dutch does `ij`. */
export function isDigraph(typed: string, { language }: Spelling): boolean {
  return alphabetOf(language).digraphs.includes(typed.trim().normalize().toLowerCase());
}
