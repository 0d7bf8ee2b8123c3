import { alphabetOf } from './languages';
import { hasLetter, slotsOf } from './letters';
import { compare, type Spelling } from './order';

const BRACKETED = /[(（[][^()（）[\]]*[)）\]]/g;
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

/** The ways to write an answer: whole, without its brackets, or as either word of a pair. */
export function formsOf(answer: string, { language }: Spelling): string[] {
  const pair = SLASH_PAIR.exec(answer.normalize())?.slice(1) ?? [];
  const forms = [...new Set([answer, answer.replace(BRACKETED, ' '), ...pair])].filter(hasLetter);
  return forms.flatMap((form) => withAnds(form, language));
}

/** A text as it is, and with each of the language's words for its `&`. */
function withAnds(text: string, language: string): string[] {
  if (!text.includes('&')) return [text];
  return ['&', ...alphabetOf(language).ands].map((and) => text.replaceAll('&', ` ${and} `));
}

/** Whether a typed whole answer wins. */
export function isRightAnswer(typed: string, answer: string, spelling: Spelling): boolean {
  // Capitals lose what strict accents ask for: `Straße` is `STRASSE`, and `σκύλος` is `ΣΚΥΛΟΣ`.
  const isInCapitals = !/\p{Ll}/u.test(typed);
  const { language } = spelling;
  const readings = withAnds(typed, language);
  const matches = (form: string) => readings.some((read) => isSameAnswer(read, form, spelling));
  return formsOf(answer, spelling).some(
    (form) => matches(form) || (isInCapitals && matches(form.toLocaleUpperCase(language))),
  );
}

/** Whether the language counts these characters as one letter, as Dutch does `ij`. */
export function isDigraph(typed: string, { language }: Spelling): boolean {
  return alphabetOf(language).digraphs.includes(typed.trim().normalize().toLowerCase());
}
