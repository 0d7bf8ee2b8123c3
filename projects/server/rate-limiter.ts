/** Allows so many in each period, by key. It ignores the wall clock, which can be set back. */
export class RateLimiter {
  private readonly used = new Map<string, number>();
  private endsAt = 0;

  constructor(
    private readonly most: number,
    private readonly milliseconds: number,
    private readonly uptime: () => number,
  ) {}

  isExhausted(key = ''): boolean {
    if (this.uptime() >= this.endsAt) {
      this.used.clear();
      this.endsAt = this.uptime() + this.milliseconds;
    }
    return (this.used.get(key) ?? 0) >= this.most;
  }

  /** False if there was nothing left. */
  take(key = ''): boolean {
    if (this.isExhausted(key)) return false;
    this.used.set(key, (this.used.get(key) ?? 0) + 1);
    return true;
  }
}
