/** Accents, and the vowel points of Hebrew and Arabic. The vowel signs of India are spelling. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2]|[\u064b-\u065f]|\u0640/g;
const APOSTROPHES = /['’ʼ`´]/g;
/** Letters that Unicode does not take apart, as they are typed on a keyboard that lacks them. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  ی: 'ي',
  ک: 'ك',
};

/** The words of a name, in order of code unit, without case or accents. */
export function wordsOfName(name: string): string[] {
  const bare = name.replace(APOSTROPHES, '').normalize('NFKD').toLowerCase().replace(ACCENTS, '');
  const plain = Array.from(bare, (letter) => PLAIN[letter] ?? letter).join('');
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name]).sort();
}

/** The same for `José García` and `GARCIA, Jose`. */
export function nameKey(name: string): string {
  return wordsOfName(name).join(' ');
}
