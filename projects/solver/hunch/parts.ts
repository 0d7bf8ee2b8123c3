import type { Code, Pattern } from './pattern';

/** The parts of one length, end to end in one text, which is far quicker to scan than many. */
interface Shelf {
  text: Code;
  weights: number[];
}

/** Parts of words with their weights. */
export class Parts {
  total = 0;
  private readonly shelves: (Shelf | undefined)[] = [];

  constructor(weighted: Iterable<readonly [Code, number]> = []) {
    for (const [part, weight] of weighted) this.add(part, weight);
  }

  /** A part that weighs nothing, or less, is left out. */
  add(part: Code, weight: number): void {
    if (weight <= 0) return;
    const shelf = (this.shelves[part.length] ??= { text: '', weights: [] });
    shelf.text += part;
    shelf.weights.push(weight);
    this.total += weight;
  }

  countOf(length: number): number {
    return this.shelves[length]?.weights.length ?? 0;
  }

  /** Those that can fill these slots. */
  fitting(pattern: Pattern, from: number, to: number): Fitting {
    const length = to - from;
    const shelf = this.shelves[length] ?? { text: '', weights: [] };
    const { text, weights } = shelf;
    const found = new Fitting(shelf, length);
    for (let id = 0; id < weights.length; id++) {
      if (pattern.fits(text, id * length, from, to)) found.add(id);
    }
    return found;
  }
}

/** Some parts of one shelf. */
export class Fitting {
  total = 0;
  private readonly ids: number[] = [];
  /** The weight of each part and all before it. */
  private readonly sums: number[] = [];

  constructor(
    private readonly shelf: Shelf,
    private readonly length: number,
  ) {}

  get count(): number {
    return this.ids.length;
  }

  add(id: number): void {
    this.ids.push(id);
    this.sums.push((this.total += this.shelf.weights[id]!));
  }

  forEach(visit: (part: Code, weight: number) => void): void {
    for (const id of this.ids) visit(this.partOf(id), this.shelf.weights[id]!);
  }

  /** The part that lies at this share of the total weight. */
  at(share: number): Code {
    let low = 0;
    let high = this.count - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sums[middle]! < share * this.total) low = middle + 1;
      else high = middle;
    }
    return this.partOf(this.ids[low]!);
  }

  private partOf(id: number): Code {
    return this.shelf.text.slice(id * this.length, (id + 1) * this.length);
  }
}
