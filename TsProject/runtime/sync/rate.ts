/** A token bucket. */
export class Rate {
  private tokens: number;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.tokens = burst;
  }

  refill(seconds: number): void {
    this.tokens = Math.min(this.burst, this.tokens + seconds * this.perSecond);
  }

  /** Whether one more may pass now. */
  take(): boolean {
    if (this.tokens < 1) return false;
    this.tokens--;
    return true;
  }
}
