/**
 * Thins out a stream of weighted things, and keeps its total weight. All that weigh a step or more
 * stay. Of the lighter ones, one for each step of their weight stays and stands for the others.
 * Nothing is random, so a position always gets the same letter.
 */
export class Thinner {
  private gathered: number;

  constructor(private readonly step: number) {
    this.gathered = step / 2;
  }

  /** By how much to multiply the next thing's weight: 0 drops it. */
  scaleOf(weight: number): number {
    if (weight === 0) return 0;
    if (weight >= this.step) return 1;
    this.gathered += weight;
    if (this.gathered < this.step) return 0;
    this.gathered -= this.step;
    return this.step / weight;
  }
}
