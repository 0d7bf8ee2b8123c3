import { inEnglish, type Entry, type Message } from 'guess-the-word/engine';
import { cleanHint, entryOf, problemOf, type EntryProblem } from './check-entry';
import type { HtmlReader } from './formats/html';
import { LIMITS } from './limits';
import { entryMessages as m, messages } from './messages';
import { pictureIn } from './picture';
import type { Aside, ReadOptions, Skipped, Suggestion } from './reading';
import { offer } from './refusal';
import { Outline, type Part } from './sections/outline';
import type { Heading } from './table/table';

const REASONS: Record<Aside, Message> = {
  header: m.header,
  title: m.title,
  comment: m.comment,
  section: m.section,
  setting: m.setting,
  fence: m.fence,
  outside: m.outside,
  description: m.description,
  sentence: m.sentence,
  occlusion: m.occlusion,
};

export const reasonFor = (code: Aside) => REASONS[code];

/** Whether a line was skipped because it was never meant as a word, so that nothing is lost. */
export function isAside(code: Skipped['code']): code is Aside {
  return code in REASONS;
}

const LINES_BETWEEN_REPORTS = 8192;

interface Extras {
  picture?: string | null;
  example?: string | null;
  media?: Pick<Entry, 'sound' | 'exampleSound' | 'photo'>;
}

/** Gathers what a reading finds. The entries of every format pass the same checks here. */
export class Collector {
  readonly outline = new Outline();
  readonly skipped: Skipped[] = [];
  readonly notes: Message[] = [];
  readonly suggestions: Suggestion[] = [];
  /** Skipped lines beyond those that are listed. */
  unlisted = 0;
  /** The number of the last line, by which progress is measured. */
  lastLine = 1;

  /** Set where nothing in the file is markup, a heading or a numbering. */
  isLiteral = false;
  /** Set where cells may hold HTML that the file does not declare. */
  fromHtml: HtmlReader | undefined;

  private readonly partOfSkipped = new Map<Skipped, Part>();
  /** Each sheet of a workbook may have the same to say. */
  private readonly said = new Set<string>();
  private isQuiet = false;
  private hasRemovedHtml = false;
  private nextReport = LINES_BETWEEN_REPORTS;
  // Many words in a row may share one long hint, which is then cleaned and kept once.
  private rawHint: string | null = null;
  private hint = cleanHint(null);
  private pictureInHint: string | undefined;

  constructor(private readonly options: ReadOptions = {}) {}

  /** For a format that brings files of its own. */
  mediaAt?: (line: number) => Extras['media'];

  /** Where `picture` is left out, the hint may give one. */
  add(
    line: number,
    first: string,
    second: string | null = null,
    { picture, example, media = this.mediaAt?.(line) }: Extras = {},
  ): void {
    if (line >= this.nextReport) {
      this.nextReport = line + LINES_BETWEEN_REPORTS;
      this.options.onProgress?.(Math.min(line / this.lastLine, 1));
    }
    const word = this.textOf(this.options.swap ? (second ?? '') : first);
    const hint = this.options.swap ? first : second;
    if (hint !== this.rawHint) {
      this.rawHint = hint;
      this.hint = cleanHint(hint && this.textOf(hint));
      this.pictureInHint = pictureIn(this.hint);
    }
    const entry = entryOf(
      word,
      this.hint,
      picture === undefined ? this.pictureInHint : picture,
      // An example shows the word in use, and so does not fit its hint.
      example && !this.options.swap ? this.textOf(example) : null,
    );
    if (typeof entry === 'string') this.skip(line, entry, word);
    else if (!this.outline.part().words.add(media ? { ...entry, ...media } : entry))
      this.skip(line, 'repeat', entry.word);
  }

  setAside(line: number, code: Aside, heading?: Heading): void {
    if (heading) this.outline.startHeading(heading);
    const text = REASONS[code];
    if (this.isFull()) this.unlisted++;
    else this.skipped.push({ line, reason: inEnglish(text), code, text });
  }

  note(text: Message, ...suggestions: Suggestion[]): void {
    if (this.isNews(inEnglish(text))) this.notes.push(text);
    for (const suggestion of suggestions) this.suggest(suggestion);
  }

  suggest(suggestion: Suggestion): void {
    if (this.isNews(JSON.stringify(suggestion.options))) this.suggestions.push(suggestion);
  }

  /** Takes the words that `read` finds, but not its doubts. */
  quietly<Result>(read: () => Result): Result {
    this.isQuiet = true;
    const result = read();
    this.isQuiet = false;
    return result;
  }

  /** Without the words that were skipped in sections other than these. */
  skippedIn(parts: Part[]): Skipped[] {
    const others = new Set(this.outline.filledParts().filter((part) => !parts.includes(part)));
    return this.skipped.filter((skipped) => !others.has(this.partOfSkipped.get(skipped)!));
  }

  private isNews(key: string): boolean {
    return !this.isQuiet && this.said.size < this.said.add(key).size;
  }

  private textOf(cell: string): string {
    const text = this.fromHtml?.(cell) ?? cell;
    if (text !== cell && !this.hasRemovedHtml) {
      this.hasRemovedHtml = true;
      this.note(messages.htmlRemoved, offer(messages.keepHtml, { keepHtml: true }));
    }
    return text;
  }

  private skip(line: number, code: EntryProblem['code'], word: string): void {
    if (this.isFull()) this.unlisted++;
    else {
      const { message: reason, text } = problemOf(code, word);
      const skipped = { line, reason, code, text };
      this.skipped.push(skipped);
      this.partOfSkipped.set(skipped, this.outline.part());
    }
  }

  private isFull(): boolean {
    return this.skipped.length === LIMITS.skippedLines;
  }
}

/** Treats an editor's rows as a file's lines: cleaned, within the limits, and each word once. */
export function cleanEntries(
  rows: Iterable<{ word: string; hint?: string | null } & Omit<Extras, 'media'> & Extras['media']>,
): {
  entries: Entry[];
  skipped: Skipped[];
} {
  const found = new Collector();
  let line = 0;
  for (const { word, hint, picture = null, example, sound, exampleSound, photo } of rows) {
    line++;
    const media = {
      ...(sound && { sound }),
      ...(exampleSound && { exampleSound }),
      ...(photo && { photo }),
    };
    if (word.trim() || hint?.trim()) found.add(line, word, hint, { picture, example, media });
  }
  return { entries: found.outline.part().words.entries, skipped: found.skipped };
}
