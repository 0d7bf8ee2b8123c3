import { seededRandom, type Entry, type Random } from 'guess-the-word/engine';
import { checkEntry, DistinctEntries, problemOf, type EntryCheck } from './check-entry';
import { messages as m } from './messages';
import { readWords } from './read-words';
import type { ReadError, Reading, ReadOptions } from './reading';
import { readError } from './refusal';

/** A list of words that hands them out in random order, each once before any comes again. */
export class WordList {
  private readonly words = new DistinctEntries();
  private readonly random: Random;
  private unplayed: string[] = [];
  private lastWord: string | undefined;

  /** With a seed, the same words come in the same order. */
  constructor(words: Iterable<string | Entry> = [], { seed }: { seed?: number } = {}) {
    this.random = seededRandom(seed ?? Math.floor(Math.random() * 2 ** 32));
    for (const item of words) {
      if (typeof item === 'string') this.addWord(item);
      else this.addWord(item.word, item.hint);
    }
  }

  /** Adds a word to the current cycle, or says why not. */
  addWord(word: string, hint: string | null = null): EntryCheck {
    const check = checkEntry(word, hint);
    if (!check.ok) return check;
    if (!this.words.add(check.entry)) return problemOf('repeat', check.entry.word);
    this.unplayed.push(check.entry.word);
    return check;
  }

  /** Adds a file's words and tells how it was read. A file that is refused changes nothing. */
  async addWordsFromFile(
    file: string | URL | Blob,
    options?: ReadOptions,
  ): Promise<Reading | ReadError> {
    const isPath = typeof file === 'string' || 'href' in file;
    return this.addReading(
      await (isPath ? this.readPath(file, options) : readWords(file, options)),
    );
  }

  /** Adds the words of what could be a file's content. */
  async addWordsFromText(text: string, options?: ReadOptions): Promise<Reading | ReadError> {
    return this.addReading(await readWords(text, options));
  }

  getRandomWord(): string {
    if (this.numWords() === 0) throw new Error('The word list is empty: add a word first.');
    if (this.unplayed.length === 0) {
      this.unplayed = this.words.entries.map(({ word }) => word);
    }
    let index: number;
    do index = this.random.below(this.unplayed.length);
    while (this.unplayed[index] === this.lastWord && this.unplayed.length > 1);

    this.lastWord = this.unplayed[index]!;
    this.unplayed[index] = this.unplayed.at(-1)!;
    this.unplayed.pop();
    return this.lastWord;
  }

  getHint(word: string): string | null {
    return this.words.find(word)?.hint ?? null;
  }

  numWords(): number {
    return this.words.entries.length;
  }

  /** Only Node can open a path, and its entry to this library does. */
  protected readonly readPath: PathReader = async () => readError('unsupported', m.pathInBrowser);

  private addReading(reading: Reading | ReadError): Reading | ReadError {
    if (reading.ok) for (const { word, hint } of reading.entries) this.addWord(word, hint);
    return reading;
  }
}

type PathReader = (path: string | URL, options?: ReadOptions) => Promise<Reading | ReadError>;
