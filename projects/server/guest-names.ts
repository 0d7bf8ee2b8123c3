// A guest's name goes on the wall, so it must be visible, decent and not pass for another's.
import { refuse } from 'guess-the-word/classroom';
import { nameKey, wordsOfName } from 'guess-the-word/records';
import rudeWords from 'naughty-words';

/** Cyrillic, Greek and digits, each before the Latin letter that it is drawn like. */
const LOOK_ALIKES = new Map(
  'аa вb еe кk мm нh оo рp сc тt уy хx іl јj ѕs αa βb εe ηh ιl κk μm νn οo ρp τt υy χx ζz 0o 1l il'
    .split(' ')
    .map((pair) => [pair[0]!, pair[1]!]),
);
const DIGITS_AS_LETTERS: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's' };
const ALPHABETS = [/\p{Script=Latin}/u, /\p{Script=Cyrillic}/u, /\p{Script=Greek}/u];
/** On the lists of rude words, and people's real names too. */
const REAL_NAMES = new Set(
  'amador aranha ariano butt con concha cu dick lolita marica mong mufti pau pinto shota xana'.split(
    ' ',
  ),
);

const visible = (name: string) =>
  name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');

const wordsIn = (text: string) =>
  text
    .split(/[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+/u)
    .filter(Boolean)
    .map(nameKey);

/** The same for two names that a reader would take for one. */
export function looksOf(name: string): string {
  const looks = (word: string) =>
    Array.from(word, (letter) => LOOK_ALIKES.get(letter) ?? letter).join('');
  return wordsOfName(visible(name)).map(looks).sort().join(' ');
}

/** Throws `Refused`. A name is rude by the lists for English and for the game's language. */
export function checkGuestName(name: string, language: string): void {
  if (name === '') refuse('no-name');
  const shown = visible(name);
  const words = wordsIn(shown);
  const isMixed = words.some((word) => ALPHABETS.filter((script) => script.test(word)).length > 1);
  const isSeen = /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(shown);
  if (!isSeen || isMixed || isRude(words, language)) refuse('bad-name');
}

function isRude(words: readonly string[], language: string): boolean {
  const spelled = words
    .map((word) =>
      /\p{L}/u.test(word)
        ? word.replace(/\d/g, (digit) => DIGITS_AS_LETTERS[digit] ?? digit)
        : word,
    )
    .filter((word) => !REAL_NAMES.has(word));
  const [apart, together] = [` ${spelled.join(' ')} `, spelled.join('')];
  const isSpacedOut = spelled.every((word) => word.length === 1);
  return [...rudeIn('en'), ...rudeIn(language.split('-')[0]!)].some(
    (rude) => apart.includes(` ${rude} `) || (isSpacedOut && together === rude),
  );
}

const known = new Map<string, string[]>();

function rudeIn(language: string): string[] {
  if (!Object.hasOwn(rudeWords, language)) return [];
  if (!known.has(language))
    known.set(
      language,
      rudeWords[language]!.map((rude) => wordsIn(rude).join(' ')),
    );
  return known.get(language)!;
}
