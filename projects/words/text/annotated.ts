// Lists made for programs, in which each word comes with a count or with flags.
import type { Collector } from '../collector';
import { most } from '../prose';
import { offer } from '../refusal';
import { firstOf, rewritten, type Lines } from './lines';
import { messages as m } from './messages';

const JUDGED_LINES = 500;
const LONGEST_LINE = 1000;

const judged = (lines: Lines) =>
  firstOf(lines(), JUDGED_LINES).map(({ text }) => text.slice(0, LONGEST_LINE).trim());
const nearlyAll = (some: unknown[], all: unknown[]) => some.length >= all.length * 0.9;
const keepWhole = () => offer(m.keepWhole, { layout: 'plain' });

/** Flags follow the first slash that is not escaped, and fields such as `po:noun` follow a space. */
const AFTER_WORD = /(?<=[^\\])\/|\t| [a-z]{2}:/;
const WITH_FLAGS = /^[^\s/]*\p{Ll}\/\S+(?:\s+[a-z]{2}:|\t|$)/u;
const WITH_CAPITAL_FLAGS = /^\p{Ll}+\/[A-Z]+$/u;

/** A Hunspell `.dic`: the number of its words, then `kočka/ZQ`. Not `300`, then `Face/Off`. */
export function hunspellWords(lines: Lines, found: Collector): Lines | undefined {
  const [top = '', ...rest] = judged(lines);
  const count = /^\d+(?=$|\t|\s+#)/.exec(top)?.[0];
  const flagged = rest.filter((text) => WITH_FLAGS.test(text)).length;
  const isDictionary = count
    ? flagged > 0 && (Number(count) === rest.length || flagged >= Math.max(2, rest.length / 10))
    : rest.length > 1 && most(rest, (text) => WITH_CAPITAL_FLAGS.test(text));
  if (!isDictionary) return undefined;

  found.note(m.flagsLeftOut, keepWhole());
  const countLine = count && firstOf(lines(), 1)[0]!.line;
  return function* () {
    for (const { line, text, aside } of lines()) {
      const role = line === countLine ? 'setting' : /^[\t/]/.test(text) ? 'comment' : aside;
      yield { line, text: text.split(AFTER_WORD, 1)[0]!.replaceAll('\\/', '/'), aside: role };
    }
  };
}

const COUNT_LAST =
  /^(?:\d+ +)?(?<word>\S+(?: \S+){0,5}?) +(?<count>\d+(?:,\d{3})*(?:\.\d+)?(?:e-?\d+)?)$/;
const COUNT_FIRST = /^(?<count>\d+) +(?<word>\S+(?: \S+){0,5})$/;

/** Whether every comma groups thousands, as in `the 1,234`, and so parts no columns. */
export function commasGroupDigits(lines: Lines): boolean {
  return judged(lines).every((text) => !/(?<!\d),|,(?!\d{3}\b)/.test(text));
}

/** A frequency list: `σπίτι 4021`, or `4021 σπίτι`. Not `Toy Story 2`, `Jaws 1975` or `unit 3`. */
export function countedWords(lines: Lines, found: Collector): Lines | undefined {
  const texts = judged(lines);
  const pattern = [COUNT_LAST, COUNT_FIRST].find((one) => holdsCounts(texts, one));
  if (!pattern) return undefined;
  found.note(m.countsLeftOut, keepWhole());
  return rewritten(lines, (text) => {
    const match = text.length < LONGEST_LINE ? pattern.exec(text.trim()) : null;
    return match?.groups!['word'] ?? text;
  });
}

function holdsCounts(texts: string[], pattern: RegExp): boolean {
  const rows = texts.map((text) => pattern.exec(text)?.groups).filter((row) => row !== undefined);
  // The first line may be a header.
  if (rows.length < 2 || !nearlyAll(rows, texts.slice(1))) return false;
  const words = rows.map((row) => row['word']!);
  const counts = rows.map((row) => Number(row['count']!.replaceAll(',', '')));
  if (!most(words, (word) => !word.includes(' ')) || new Set(words).size <= words.length / 2)
    return false;

  const falls = counts.every((count, at) => at === 0 || count <= counts[at - 1]!);
  const rises = counts.every((count, at) => at === 0 || count > counts[at - 1]!);
  const areYears = most(counts, (count) => count >= 1800 && count <= 2100);
  const areNames = most(words, (word) => /^\p{Lu}/u.test(word));
  const areLarge = rows.length > 2 && most(counts, (count) => count >= 50);
  const isLong = rows.length >= 10;
  // Capitals may be German nouns or film titles, and then the numbers must tell.
  const lookLikeCounts = !areYears && [falls, areLarge, isLong].filter(Boolean).length > 1;
  if (pattern === COUNT_LAST) return !areNames || lookLikeCounts;
  const isNumbering = rises && rows.length > 2 && counts.at(-1) === counts[0]! + rows.length - 1;
  return isNumbering || (falls && lookLikeCounts);
}
