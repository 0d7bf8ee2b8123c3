import { hasLetter, inEnglish, type Entry, type Message } from 'guess-the-word/engine';
import { cleanText, excerpt } from './clean-text';
import { LIMITS } from './limits';
import { entryMessages as m } from './messages';
import { isPicture } from './picture';

export interface EntryProblem {
  ok: false;
  code: 'no-word' | 'no-letter' | 'long-word' | 'long-hint' | 'repeat';
  /** `text` in English. */
  message: string;
  text: Message;
}

export type EntryCheck = { ok: true; entry: Entry } | EntryProblem;

type Fault = EntryProblem['code'];

/** Text of more code units than this is too long whatever cleaning would make of it. */
const BEYOND_CLEANING = 100_000;

/** Cleans a word and its hint, or says why they cannot be played. A picture is kept if it is one emoji. */
export function checkEntry(
  rawWord: string,
  rawHint: string | null = null,
  picture?: string | null,
  example?: string | null,
): EntryCheck {
  const entry = entryOf(rawWord, cleanHint(rawHint), picture, example);
  return typeof entry === 'string' ? problemOf(entry, rawWord) : { ok: true, entry };
}

/** Undefined if it is too long. */
export function cleanHint(raw: string | null): string | null | undefined {
  const hint = cleanWithin(raw ?? '', LIMITS.hintCharacters);
  return hint === '' ? null : hint;
}

/** A fault is only named here: a file may have millions, and few of them are ever worded. */
export function entryOf(
  rawWord: string,
  hint: ReturnType<typeof cleanHint>,
  rawPicture?: string | null,
  rawExample?: string | null,
): Entry | Fault {
  const word = cleanWithin(rawWord, LIMITS.wordCharacters);
  if (word === undefined) return 'long-word';
  if (word === '') return 'no-word';
  if (!hasLetter(word)) return 'no-letter';
  if (hint === undefined) return 'long-hint';
  const picture = rawPicture && excerpt(rawPicture);
  const entry = picture && isPicture(picture) ? { word, hint, picture } : { word, hint };
  const example = rawExample ? cleanHint(rawExample) : null;
  if (example === undefined) return 'long-hint';
  return example ? { ...entry, example } : entry;
}

/** Each word once. Words that differ only in case are one, unless their hints differ too. */
export class DistinctEntries {
  readonly entries: Entry[] = [];
  private readonly byLowerCase = new Map<string, Entry>();
  private readonly inOtherCase = new Map<string, Entry>();

  /** False if it is there already. */
  add(entry: Entry): boolean {
    const key = entry.word.toLowerCase();
    const alike = this.byLowerCase.get(key);
    if (alike) {
      const hintsDiffer = alike.hint !== null && entry.hint !== null && alike.hint !== entry.hint;
      if (!hintsDiffer || alike.word === entry.word || this.inOtherCase.has(entry.word))
        return false;
      this.inOtherCase.set(entry.word, entry);
    } else this.byLowerCase.set(key, entry);
    this.entries.push(entry);
    return true;
  }

  find(word: string): Entry | undefined {
    return this.inOtherCase.get(word) ?? this.byLowerCase.get(word.toLowerCase());
  }
}

const REASONS: Record<Fault, (word: string) => Message> = {
  'no-word': () => m.noWord,
  'no-letter': (word) => m.noLetter({ word: excerpt(cleanText(word), 40) }),
  'long-word': () => m.longWord({ limit: LIMITS.wordCharacters }),
  'long-hint': () => m.longHint({ limit: LIMITS.hintCharacters }),
  repeat: (word) => m.repeat({ word }),
};

export function problemOf(code: Fault, word: string): EntryProblem {
  const text = REASONS[code](word);
  return { ok: false, code, message: inEnglish(text), text };
}

function cleanWithin(raw: string, limit: number): string | undefined {
  if (raw.length > BEYOND_CLEANING) return undefined;
  const text = cleanText(raw);
  if (text.length <= limit) return text;
  // An accent is no character of its own, but accents cannot lengthen a text without end.
  const fits = text.length <= 4 * limit && [...text.replace(/\p{M}/gu, '')].length <= limit;
  return fits ? text : undefined;
}
