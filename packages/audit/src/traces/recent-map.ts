/** A map that holds at least the last `size` keys that were set, and at most twice as many. */
export class RecentMap<Value> {
  private newer = new Map<number, Value>();
  private older = new Map<number, Value>();

  constructor(private readonly size: number) {}

  get(key: number): Value | undefined {
    return this.newer.get(key) ?? this.older.get(key);
  }

  set(key: number, value: Value): void {
    if (this.newer.size >= this.size) [this.older, this.newer] = [this.newer, new Map()];
    this.newer.set(key, value);
  }
}
