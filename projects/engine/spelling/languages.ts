export interface Language {
  code: string;
  name: string;
  /**
   * The single letters of CLDR's main exemplar set. Of letters that count as the same, the first
   * names their key, so alef stands before hamza.
   */
  letters: string;
}

export const LANGUAGES: readonly Language[] = [
  { code: 'en', name: 'English', letters: 'abcdefghijklmnopqrstuvwxyz' },
  { code: 'ar', name: 'Arabic', letters: 'اءأإآؤئبتةثجحخدذرزسشصضطظعغفقكلمنهويى' },
  { code: 'nl', name: 'Dutch', letters: 'aáäbcdeéëfghiíïjklmnoóöpqrstuúüvwxyz' },
  { code: 'fi', name: 'Finnish', letters: 'abcdefghijklmnopqrsštuvwxyzžåäö' },
  { code: 'fr', name: 'French', letters: 'aàâæbcçdeéèêëfghiîïjklmnoôœpqrstuùûüvwxyÿz' },
  { code: 'de', name: 'German', letters: 'aäbcdefghijklmnoöpqrsßtuüvwxyz' },
  { code: 'el', name: 'Greek', letters: 'αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋΰφχψωώ' },
  { code: 'he', name: 'Hebrew', letters: 'אבגדהוזחטיכךלמםנןסעפףצץקרשת' },
  { code: 'it', name: 'Italian', letters: 'aàbcdeéèfghiìjklmnoòpqrstuùvwxyz' },
  { code: 'pl', name: 'Polish', letters: 'aąbcćdeęfghijklłmnńoóprsśtuwyzźż' },
  { code: 'pt', name: 'Portuguese', letters: 'aáâãàbcçdeéêfghiíjklmnoóôõòpqrstuúvwxyz' },
  { code: 'ru', name: 'Russian', letters: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя' },
  { code: 'es', name: 'Spanish', letters: 'aábcdeéfghiíjklmnñoópqrstuúüvwxyz' },
  { code: 'sv', name: 'Swedish', letters: 'aàbcdeéfghijklmnopqrstuvwxyzåäö' },
  { code: 'tr', name: 'Turkish', letters: 'abcçdefgğhıijklmnoöprsştuüvyz' },
  { code: 'uk', name: 'Ukrainian', letters: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя' },
];

/** Whether letters can be compared in this language: a code such as `es` or `pt-BR`. */
export function isLanguage(code: string): boolean {
  try {
    return Intl.Collator.supportedLocalesOf(code).length > 0;
  } catch {
    return false;
  }
}

/** A language without a keyboard of its own borrows the English one, and its list adds the rest. */
export function lettersOf(code: string): string[] {
  const { language } = new Intl.Locale(code);
  return [...(LANGUAGES.find((known) => known.code === language) ?? LANGUAGES[0]!).letters];
}

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/u;

/** The way that text runs, by its first letter. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
}
