const VOWELS = /^[aeiouæøœıəɛɔαεηιουωаеиоуыэюяієәөүұ]/;
/** They are written as a vowel with an accent. */
const CONSONANTS = ['й', 'ў'];

/** A E I O U and their like in Latin, Greek and Cyrillic, with any accent. Y is a consonant. */
export function isVowel(letter: string): boolean {
  const small = letter.normalize().toLowerCase();
  return !CONSONANTS.includes(small) && VOWELS.test(small.normalize('NFD'));
}
