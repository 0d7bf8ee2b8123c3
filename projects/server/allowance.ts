/** Allows so many in each period, by name. All counts are forgotten when the period ends. */
export class Allowance {
  private readonly used = new Map<string, number>();
  private endsAt = 0;

  constructor(
    private readonly most: number,
    private readonly milliseconds: number,
    private readonly now: () => number,
  ) {}

  isSpent(name = ''): boolean {
    if (this.now() >= this.endsAt) {
      this.used.clear();
      this.endsAt = this.now() + this.milliseconds;
    }
    return (this.used.get(name) ?? 0) >= this.most;
  }

  /** False if there was nothing left. */
  spend(name = ''): boolean {
    if (this.isSpent(name)) return false;
    this.used.set(name, (this.used.get(name) ?? 0) + 1);
    return true;
  }
}
