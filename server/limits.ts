// How much one address, connection or message may ask of the server. Every default is well above real use.

export const DEFAULT_LIMITS = {
  /** A room message or an HTTP body. The largest real one is a list with its definitions. */
  messageBytes: 1024 * 1024,
  signalBytes: 4096,
  nesting: 32,
  /** For each connection. Every rate allows a burst of ten seconds' worth. */
  messagesPerSecond: 200,
  chatLinesPerMinute: 60,
  /** For each address, to /api and /matchmake. */
  requestsPerSecond: 50,
  connectionsPerAddress: 200,
  connectionsPerTable: 500,
  /** New tables for each address. */
  tablesPerHour: 600,
  /** What may wait to be sent to a viewer who has stopped reading, before they are dropped. */
  unsentBytes: 16 * 1024 * 1024,
  /** How long somebody must be away before their seat can be claimed. */
  absenceSeconds: 60,
  /** How long a table with nobody at it stays in memory. */
  idleSeconds: 60,
  botSeconds: 60,
  /** How long joining may take, such as while Redis is down. */
  joinSeconds: 10,
};

export type Limits = typeof DEFAULT_LIMITS;

export const TOO_MANY_TABLES = 'Too many tables have been opened from your address. Try again later.';

const BURST_SECONDS = 10;

/** A token bucket. */
export class Allowance {
  private left: number;
  private at = Date.now();

  constructor(
    private readonly perSecond: number,
    private readonly most = Math.max(1, perSecond * BURST_SECONDS),
  ) {
    this.left = most;
  }

  get full(): boolean {
    return this.refill() >= this.most;
  }

  take(cost = 1): boolean {
    const due = Math.min(cost, this.most);
    if (this.refill() < due) return false;
    this.left -= due;
    return true;
  }

  private refill(): number {
    const now = Date.now();
    this.left = Math.min(this.most, this.left + (Math.max(0, now - this.at) / 1000) * this.perSecond);
    this.at = now;
    return this.left;
  }
}

/** An allowance for each address. Those that have filled up again are forgotten, so they never pile up. */
export class Allowances {
  private readonly byAddress = new Map<string, Allowance>();
  private sweepAt = 1000;

  constructor(
    private readonly perSecond: number,
    private readonly most?: number,
  ) {}

  take(address: string, cost?: number): boolean {
    if (this.byAddress.size >= this.sweepAt) {
      for (const [known, allowance] of this.byAddress) if (allowance.full) this.byAddress.delete(known);
      this.sweepAt = 1000 + this.byAddress.size * 2;
    }
    const allowance = this.byAddress.get(address) ?? new Allowance(this.perSecond, this.most);
    this.byAddress.set(address, allowance);
    return allowance.take(cost);
  }
}
