// The rule by which spelling is marked. A collator is too kind for it: it takes σ for ς and ם for מ.
import { rightAnswersOf, withAnds } from './answers';
import { openHangul } from './letters';
import type { Notation } from './notation';
import { withOneKafAndYeh } from './order';

export interface Marking extends Notation {
  language: string;
  capitalsCount?: boolean;
}

type Rewrites = readonly (readonly [RegExp, string])[];

/** These come first, since normalizing would turn `´` into a space and `™` into letters. */
const TYPED_IN_MANY_WAYS: Rewrites = [
  [/[’‘ʼʻʹ`´′׳]/g, "'"],
  [/[\p{Pd}−]/gu, '-'],
  // The half space of Persian.
  [/(?<=\p{sc=Arabic})\u200c/gu, ' '],
  [/[\p{Default_Ignorable_Code_Point}\p{Extended_Pictographic}\p{Emoji_Modifier}ـ]/gu, ''],
];

const NOT_MARKED: Rewrites = [
  // Stress marks. Macedonian ѓ and ќ are letters, so only those on vowels.
  [/(?<=[аеёиоуыэюяіїє])\u0301/giu, ''],
  // The vowel points of Hebrew and Arabic.
  [/(?=\p{Mn})[\u0591-\u05c7\u064b-\u0652\u0670]/gu, ''],
  // The marks of a sentence, unless they are part of a number.
  [/(?!(?<=\d)[.,:]\d)[\p{Term}\p{Quotation_Mark}\p{Ps}\p{Pe}¡¿](?<!')/gu, ''],
  [/\/|(?<!\S)-+(?!\S)/g, ' '],
  [/\s+/g, ' '],
  [/œ/g, 'oe'],
  [/Œ/g, 'Oe'],
];

/** Older Romanian keyboards and files have a cedilla where a comma belongs. */
const ROMANIAN: Rewrites = [
  [/ş/g, 'ș'],
  [/ţ/g, 'ț'],
  [/Ş/g, 'Ș'],
  [/Ţ/g, 'Ț'],
];

const rewrite = (text: string, rewrites: Rewrites) =>
  rewrites.reduce((done, [pattern, by]) => done.replace(pattern, by), text);

/** What is marked of a text: its letters, accents, apostrophes, hyphens and spaces. */
export function markedPartOf(text: string, language: string): string {
  const typed = rewrite(openHangul(text), TYPED_IN_MANY_WAYS).normalize('NFKC');
  const plain = rewrite(
    typed,
    language.startsWith('ro') ? [...NOT_MARKED, ...ROMANIAN] : NOT_MARKED,
  );
  return withOneKafAndYeh(openHangul(plain.normalize()), language).trim();
}

/** Whether a text is spelled as another, which is taken as it stands. */
export function isSameSpelling(typed: string, wanted: string, marking: Marking): boolean {
  const { language, capitalsCount } = marking;
  const [given, right] = [markedPartOf(typed, language), markedPartOf(wanted, language)];
  const matches = (one: string, other: string) =>
    // Russian may be written without the dots of ё, but not with dots that do not belong.
    one === other || (!language.startsWith('be') && one === withDotsOf(one, other));
  if (capitalsCount) return matches(given, right);
  return (
    matches(given.toLocaleLowerCase(language), right.toLocaleLowerCase(language)) ||
    // Capitals have no ß, and Greek ones no accents.
    given === right.toLocaleUpperCase(language)
  );
}

/** `wanted`, with е for each ё where `typed` has е. */
const withDotsOf = (typed: string, wanted: string) =>
  wanted.replace(/ё/gi, (dotted, at: number) =>
    typed[at] === dotted.normalize('NFD')[0] ? typed[at]! : dotted,
  );

/** Whether a try is a right spelling of an entry, in any of its forms or as it is written. */
export function isSpelledRight(typed: string, written: string, marking: Marking): boolean {
  const tries = withAnds(typed, marking.language);
  return [...rightAnswersOf(written, marking), written].some((right) =>
    tries.some((text) => isSameSpelling(text, right, marking)),
  );
}
