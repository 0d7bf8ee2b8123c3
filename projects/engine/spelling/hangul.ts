// In Unicode's order. A double final such as ㄺ is two letters, as it is on a keyboard.
const INITIALS = 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ';
const VOWELS = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ';
const FINALS =
  'ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ';
/** The finals as an input method gives them when they stand alone. */
const LONE_FINALS = 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ';

const from = (first: number, letters: Iterable<string>) =>
  [...letters].map((letter, at) => [String.fromCharCode(first + at), letter] as const);

const LETTERS = new Map([
  ...from(0x1100, INITIALS),
  ...from(0x1161, VOWELS),
  ...from(0x11a8, FINALS.split(' ')),
  ...FINALS.split(' ').map((letters, at) => [LONE_FINALS[at]!, letters] as const),
]);

/** Opens each Hangul syllable into its letters: `학교` gives `ㅎㅏㄱㄱㅛ`. Other text stays. */
export function openHangul(text: string): string {
  return text.replace(/\p{sc=Hangul}/gu, (syllable) =>
    [...syllable.normalize('NFD')].map((jamo) => LETTERS.get(jamo) ?? jamo).join(''),
  );
}
