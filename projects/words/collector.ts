import { inEnglish, type Entry, type Message } from 'guess-the-word/engine';
import { cleanHint, entryOf, identityOf, problemOf, type EntryProblem } from './check-entry';
import { LIMITS } from './limits';
import { entryMessages as m } from './messages';
import { pictureIn } from './picture';
import type { Aside, ReadOptions, Skipped, Suggestion } from './reading';

const REASONS: Record<Aside, Message> = {
  header: m.header,
  title: m.title,
  comment: m.comment,
  section: m.section,
  setting: m.setting,
  fence: m.fence,
  outside: m.outside,
};

export const reasonFor = (code: Aside) => REASONS[code];

/** Whether a line was skipped because it was never meant as a word, so that nothing is lost. */
export function isAside(code: Skipped['code']): code is Aside {
  return code in REASONS;
}

const LINES_BETWEEN_REPORTS = 8192;

/** Gathers what a reading finds. The entries of every format pass the same checks here. */
export class Collector {
  readonly entries: Entry[] = [];
  readonly skipped: Skipped[] = [];
  readonly notes: Message[] = [];
  readonly suggestions: Suggestion[] = [];
  /** Skipped lines beyond those that are listed. */
  unlisted = 0;
  /** The number of the last line, by which progress is measured. */
  lastLine = 1;

  private readonly seen = new Set<string>();
  private nextReport = LINES_BETWEEN_REPORTS;
  // Many words in a row may share one long hint, which is then cleaned and kept once.
  private rawHint: string | null = null;
  private hint = cleanHint(null);
  private pictureInHint: string | undefined;

  constructor(private readonly options: ReadOptions = {}) {}

  /** Where `picture` is left out, the hint may give one. */
  add(line: number, first: string, second: string | null = null, picture?: string | null): void {
    if (line >= this.nextReport) {
      this.nextReport = line + LINES_BETWEEN_REPORTS;
      this.options.onProgress?.(Math.min(line / this.lastLine, 1));
    }
    const word = this.options.swap ? (second ?? '') : first;
    const hint = this.options.swap ? first : second;
    if (hint !== this.rawHint) {
      this.rawHint = hint;
      this.hint = cleanHint(hint);
      this.pictureInHint = pictureIn(this.hint);
    }
    const entry = entryOf(word, this.hint, picture === undefined ? this.pictureInHint : picture);
    if (typeof entry === 'string') return this.skip(line, entry, word);

    const known = this.seen.size;
    if (this.seen.add(identityOf(entry.word)).size > known) this.entries.push(entry);
    else this.skip(line, 'repeat', entry.word);
  }

  setAside(line: number, code: Aside): void {
    const text = REASONS[code];
    if (this.isFull()) this.unlisted++;
    else this.skipped.push({ line, reason: inEnglish(text), code, text });
  }

  note(text: Message, ...suggestions: Suggestion[]): void {
    this.notes.push(text);
    this.suggestions.push(...suggestions);
  }

  private skip(line: number, code: EntryProblem['code'], word: string): void {
    if (this.isFull()) this.unlisted++;
    else {
      const { message: reason, text } = problemOf(code, word);
      this.skipped.push({ line, reason, code, text });
    }
  }

  private isFull(): boolean {
    return this.skipped.length === LIMITS.skippedLines;
  }
}

/** Treats an editor's rows as a file's lines: cleaned, within the limits, and each word once. */
export function cleanEntries(
  rows: Iterable<{ word: string; hint?: string | null; picture?: string | null }>,
): {
  entries: Entry[];
  skipped: Skipped[];
} {
  const found = new Collector();
  let line = 0;
  for (const { word, hint, picture = null } of rows) {
    line++;
    if (word.trim() || hint?.trim()) found.add(line, word, hint, picture);
  }
  return { entries: found.entries, skipped: found.skipped };
}
