import { hasLetter, isRightAnswer, keysFor, type Spelling } from 'guess-the-word/engine';
import { Alphabet, NO_LETTER, shapeOf } from './alphabet';
import { BitsetIndex } from './bitset-index';
import type { Position } from './position';
import { Splitter } from './splitter';
import { WordGroup, type WordIds } from './word-group';

/** The words that fit a position, with the tools to search them. */
export interface Candidates {
  splitter: Splitter;
  ids: WordIds;
}

interface Shelf {
  words: string[];
  /** Built on first use, since a round needs only one shape. */
  tables?: { bitsets: BitsetIndex; splitter: Splitter };
}

/** A list, shelved by shape. */
export class WordIndex {
  readonly alphabet: Alphabet;
  readonly words: readonly string[];
  private readonly shelves = new Map<string, Shelf>();

  constructor(words: readonly string[], spelling: Spelling) {
    this.words = [...new Set(words)].filter(hasLetter);
    this.alphabet = new Alphabet(keysFor(this.words, spelling), spelling);
    for (const word of this.words) {
      const shape = shapeOf(word);
      if (!this.shelves.has(shape)) this.shelves.set(shape, { words: [] });
      this.shelves.get(shape)!.words.push(word);
    }
  }

  /** The candidates at the start of a round, for each shape. */
  *starts(): Generator<Candidates> {
    for (const { words } of this.shelves.values()) {
      const group = new WordGroup(words, this.alphabet);
      yield { splitter: new Splitter(group), ids: group.all() };
    }
  }

  candidates(position: Position): Candidates | undefined {
    const tables = this.select(position);
    if (!tables) return undefined;
    const { bitsets, splitter } = tables;
    const isRuledOut = (id: number) =>
      position.wrongAnswers.some((wrong) =>
        isRightAnswer(wrong, splitter.group.words[id]!, this.alphabet.spelling),
      );
    const ids = bitsets.ids().filter((id) => !isRuledOut(id));
    return ids.length > 0 ? { splitter, ids } : undefined;
  }

  private select({ slots, missed }: Position) {
    const { alphabet } = this;
    const shown: number[] = [];
    let shape = '';
    for (const slot of slots) {
      const letter = slot === null ? NO_LETTER : alphabet.numberOf(slot);
      shown.push(letter);
      shape += slot === null || letter !== NO_LETTER ? 'a' : slot;
    }
    const shelf = this.shelves.get(shape);
    if (!shelf) return undefined;
    if (!shelf.tables) {
      const group = new WordGroup(shelf.words, alphabet);
      shelf.tables = { bitsets: new BitsetIndex(group), splitter: new Splitter(group) };
    }
    shelf.tables.bitsets.select(
      shown,
      missed.map((letter) => alphabet.numberOf(letter)),
    );
    return shelf.tables;
  }
}
