import { readFileSync } from 'node:fs';
import { hasLetter, slotsOf } from '../../projects/engine/spelling/letters';

/** Where a list's letters fit several of these, the earlier one is suggested. */
const OFFERED = `
  en es fr de pt it nl pl tr sv fi ru uk ar he el hi bn ta th ko vi fa ur ja cs ro hu da no
  id ms fil ca gl hr bs sk sl et lv lt sq is mt cy ga af sw ha az uz bg sr mk be kk mn hy ka
  mr ne gu pa te kn ml si km lo my`;

/** Everyday letters that CLDR's main set leaves to its auxiliary one. */
const MORE_LETTERS: Record<string, string> = {
  hy: 'և',
  ja: 'ゔ',
  ml: 'ൺൻർൽൾ',
  mr: 'ॲ',
  si: 'ඦ',
  ur: 'آأؤئںۂۃۓه',
};
/** CLDR has one “and” for each language. These have more. */
const MORE_ANDS: Record<string, string[]> = {
  cy: ['a'],
  es: ['e'],
  it: ['ed'],
  ja: ['と'],
  ko: ['와', '과'],
  mn: ['ба'],
  uk: ['й', 'та'],
};
/** Kanji are too many for keys, and katakana and small kana count as plain hiragana. */
const NOT_PLAIN_KANA = /\P{sc=Hiragana}|[ぁぃぅぇぉっゃゅょゎ]/u;

function read(code: string, part: string) {
  const file = `node_modules/cldr-misc-full/main/${code}/${part}.json`;
  return JSON.parse(readFileSync(file, 'utf8')).main[code][part];
}

/** The members of a set such as `[a b {ch}]`. */
const membersOf = (set: string) =>
  set.replace(/\\u\w{4}/g, '').match(/(?<=\{)[^}]+|[^[\]{}\s]/gu) ?? [];

function lettersOf(code: string, main: string[], index: string[]): string {
  // Hungarian has its y only in pairs such as `gy`, so those are opened too.
  const singles = main.filter((member) => [...member].length === 1);
  const members = [...singles, ...main, MORE_LETTERS[code] ?? ''].filter(hasLetter);
  let letters = members.flatMap(slotsOf).filter((slot) => /^[\p{Ll}\p{Lo}]$/u.test(slot));
  if (code === 'ja') letters = letters.filter((letter) => !NOT_PLAIN_KANA.test(letter));
  if (code === 'ko') letters.sort();
  // The first of letters that are the same names their key, so alef must stand before hamza.
  if (index.includes('ا')) letters = [...index, ...letters];
  return withRanges([...new Set(letters)]);
}

/** Writes `abcd` as `a-d`, since the table is part of the page's first download. */
function withRanges(letters: string[]): string {
  const codes = letters.map((letter) => letter.charCodeAt(0));
  const follows = (at: number) => codes[at - 1] === codes[at]! - 1;
  const marked = letters.map((letter, at) => (follows(at) && follows(at + 1) ? '-' : letter));
  return marked.join('').replace(/-+/g, '-');
}

/** For each language: its code, its English name, its letters, its “and” and its digraphs. */
export function alphabetsFromCldr(): string[][] {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  return OFFERED.match(/\w+/g)!.map((code) => {
    const { exemplarCharacters, index = '' } = read(code, 'characters');
    const main = membersOf(exemplarCharacters);
    const digraphs = main.filter((member) => [...member].length > 1 && slotsOf(member).length > 1);
    const pair: string = read(code, 'listPatterns')['listPattern-type-standard'][2];
    const ands = [...(pair.match(/[\p{L}\p{M}]+/gu) ?? []), ...(MORE_ANDS[code] ?? [])];
    const letters = lettersOf(code, main, membersOf(index));
    return [code, names.of(code)!, letters, ands.join(' '), digraphs.join(' ')];
  });
}
