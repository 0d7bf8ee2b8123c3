import { slotsOf } from 'guess-the-word/engine';
import { NO_LETTER } from './alphabet';
import type { WordGroup, WordIds } from './word-group';

/** A set of words, 32 to a block. Blocks that become empty are dropped, so each step gets faster. */
interface Blocks {
  numbers: Int32Array;
  bits: Int32Array;
  count: number;
}

/** For each letter, which words of a group hold it, and which hold it in each slot. */
export class BitsetIndex {
  private readonly blockCount: number;
  private readonly anywhere: (Int32Array | undefined)[] = [];
  private readonly inSlot: (Int32Array | undefined)[][] = [];
  private readonly fitting: Blocks;

  constructor(readonly group: WordGroup) {
    const blockCount = (this.blockCount = Math.ceil(group.words.length / 32));
    this.fitting = {
      numbers: new Int32Array(blockCount),
      bits: new Int32Array(blockCount),
      count: 0,
    };
    group.words.forEach((word, id) => {
      slotsOf(word).forEach((character, slot) => {
        const letter = group.alphabet.numberOf(character);
        if (letter === NO_LETTER) return;
        (this.anywhere[letter] ??= new Int32Array(blockCount))[id >> 5]! |= 1 << id;
        ((this.inSlot[slot] ??= [])[letter] ??= new Int32Array(blockCount))[id >> 5]! |= 1 << id;
      });
    });
  }

  /** Selects the words with these letters in these slots and no others, and none of `missed`. */
  select(shown: readonly number[], missed: readonly number[]): this {
    const { fitting, blockCount } = this;
    for (let block = 0; block < blockCount; block++) fitting.numbers[block] = block;
    fitting.bits.fill(-1);
    fitting.bits[blockCount - 1] = -1 >>> -this.group.words.length;
    fitting.count = blockCount;

    shown.forEach((letter, slot) => {
      if (letter !== NO_LETTER) this.keep(this.inSlot[slot]![letter]);
    });
    for (const letter of missed) this.drop(this.anywhere[letter]);
    shown.forEach((letter, first) => {
      if (letter === NO_LETTER || shown.indexOf(letter) < first) return;
      for (let slot = 0; slot < shown.length; slot++) {
        if (shown[slot] === NO_LETTER) this.drop(this.inSlot[slot]?.[letter]);
      }
    });
    return this;
  }

  ids(): WordIds {
    const { numbers, bits, count } = this.fitting;
    const ids: number[] = [];
    for (let block = 0; block < count; block++) {
      for (let rest = bits[block]!; rest !== 0; rest &= rest - 1) {
        ids.push(numbers[block]! * 32 + 31 - Math.clz32(rest & -rest));
      }
    }
    return Int32Array.from(ids);
  }

  private keep(words: Int32Array | undefined): void {
    if (words) this.intersect(words, 0);
    else this.fitting.count = 0;
  }

  private drop(words: Int32Array | undefined): void {
    if (words) this.intersect(words, -1);
  }

  private intersect(words: Int32Array, flip: number): void {
    const { numbers, bits, count } = this.fitting;
    let kept = 0;
    for (let block = 0; block < count; block++) {
      const left = bits[block]! & (words[numbers[block]!]! ^ flip);
      numbers[kept] = numbers[block]!;
      bits[kept] = left;
      kept += (left | -left) >>> 31;
    }
    this.fitting.count = kept;
  }
}
