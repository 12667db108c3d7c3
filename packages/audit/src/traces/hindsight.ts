import type { Finding } from "../judge/turn.js";
import type { Judged } from "./record-judge.js";

/** How many records may wait for a later step of a turn. */
const MAX_HELD = 2000;

/** Whether a call read only a part of what was said, so that later calls could read the rest. */
export function readsAPart({ said, sent }: Finding): boolean {
  if (!sent.from || !sent.to || said.at !== undefined) return false;
  const [from, to] = [Date.parse(sent.from), Date.parse(sent.to)];
  return from < to && (!said.from || Date.parse(said.from) <= from) && (!said.to || to <= Date.parse(said.to));
}

const isInDoubt = ({ findings }: Judged): boolean => findings.length > 0 && findings.every(readsAPart);

/** A record's calls, and whatever else its caller keeps of it. */
export interface Held<Item> {
  readonly item: Item;
  readonly judged: Judged[];
}

/**
 * A log has a record for each step, and the first of three calls that cover a window looks wrong by itself. This holds
 * such a record, and those after it, until a later step has shown the rest of the turn.
 */
export class Hindsight<Item> {
  private readonly held: Held<Item>[] = [];
  /** By a call's key, the records that have it in doubt. */
  private readonly doubts = new Map<number, Set<Held<Item>>>();

  /** Takes a record, and gives those that are now settled, in order. */
  push(item: Item, judged: readonly Judged[]): Held<Item>[] {
    if (this.doubts.size > 0) for (const later of judged) this.revise(later);
    const record = { item, judged: [...judged] };
    for (const { mark } of judged.filter(isInDoubt))
      this.doubts.set(mark.key, (this.doubts.get(mark.key) ?? new Set()).add(record));
    this.held.push(record);
    const firstInDoubt = this.held.findIndex((one) => one.judged.some(isInDoubt));
    return this.release(firstInDoubt < 0 ? this.held.length : Math.max(firstInDoubt, this.held.length - MAX_HELD));
  }

  /** Gives all that are still held, as they stand. */
  end(): Held<Item>[] {
    return this.release(this.held.length);
  }

  private revise({ mark: later, verdict, arguments: verdicts }: Judged): void {
    if (verdict === "wrong" || later.isEarlierTurn || !(later.isTraced || later.place === "history")) return;
    const isThatCall = (one: Judged) => one.mark.key === later.key && one.mark.length < later.length && isInDoubt(one);
    const records = [...(this.doubts.get(later.key) ?? [])].filter(({ judged }) => judged.some(isThatCall));
    const inTrace = records.filter(({ judged }) => judged.some(({ mark }) => mark.ownKey === later.ownKey));
    // Where each step is a trace of its own, any that led up to this one.
    for (const { judged } of inTrace.length > 0 ? inTrace : records) {
      const index = judged.findIndex(isThatCall);
      judged[index] = { ...(judged[index] as Judged), verdict, arguments: verdicts, findings: [] };
    }
  }

  private release(count: number): Held<Item>[] {
    const released = this.held.splice(0, count);
    for (const record of released) {
      for (const { mark } of record.judged) {
        const records = this.doubts.get(mark.key);
        if (records?.delete(record) && records.size === 0) this.doubts.delete(mark.key);
      }
    }
    return released;
  }
}
