import { dateOf, formatDate, parseInstant, wallTimeOf } from "@time/instant";
import { inZone, parseZone } from "@time/zone";
import type { Verdict } from "../judge/turn.js";
import type { Judged } from "./record-judge.js";

/** How many got each verdict. */
export type Counts = Record<Verdict, number>;

type Lack = "now" | "zone" | "zone-name" | "app-zone";

/** The reasons that show each lack. */
const LACKS: Readonly<Record<Lack, readonly string[]>> = {
  now: ["no-clock", "no-time-of-day"],
  zone: ["no-zone"],
  "zone-name": ["unrecognized-zone"],
  "app-zone": ["no-app-zone"],
};

// A bad file could name a new tool on every line.
const MAX_NAMES = 2000;

export const noCounts = (): Counts => ({ right: 0, wrong: 0, unchecked: 0 });

/** How many got any verdict. */
export const totalOf = ({ right, wrong, unchecked }: Counts): number => right + wrong + unchecked;

function count(groups: Map<string, Counts>, name: string, verdict: Verdict): void {
  const key = groups.has(name) || groups.size < MAX_NAMES ? name : "others";
  const counts = groups.get(key) ?? noCounts();
  counts[verdict]++;
  groups.set(key, counts);
}

const dayOf = (now: string, zone = "UTC"): string =>
  formatDate(dateOf(wallTimeOf(inZone(parseInstant(now), parseZone(zone)))));

/** The totals of an audit. A call is counted once, and only if it has a time in it. */
export class AuditSummary {
  records = 0;
  /** Records that could not be read. */
  errors = 0;
  /** Calls that an earlier record had. */
  repeated = 0;
  /** The mistakes, with those in the agent's own text. */
  findings = 0;
  readonly calls: Counts = noCounts();
  readonly byCause: Map<string, Counts> = new Map();
  readonly byTool: Map<string, Counts> = new Map();
  readonly byModel: Map<string, Counts> = new Map();
  /** By the date on the person's clock. */
  readonly byDay: Map<string, Counts> = new Map();
  /** Why calls are unchecked. */
  readonly byReason: Map<string, Counts> = new Map();

  add({ verdict, tool, model, now, zone, findings, arguments: verdicts }: Judged): void {
    this.findings += findings.length;
    for (const { causes } of findings)
      for (const cause of causes.length > 0 ? causes : ["unexplained"]) count(this.byCause, cause, verdict);
    if (tool === undefined) return;
    this.calls[verdict]++;
    count(this.byTool, tool, verdict);
    if (model !== undefined) count(this.byModel, model, verdict);
    if (now !== undefined) count(this.byDay, dayOf(now, zone), verdict);
    if (verdict === "unchecked") count(this.byReason, verdicts[0]?.reason ?? "unknown", verdict);
  }

  /** Whether the audit can vouch for nothing, since no time was found right or wrong. */
  get isEmpty(): boolean {
    return this.calls.right + this.findings === 0;
  }

  /** What would let more be checked. */
  get lacks(): Lack[] {
    return (Object.keys(LACKS) as Lack[]).filter((lack) => LACKS[lack].some((reason) => this.byReason.has(reason)));
  }
}

/** A group's names and counts: the most wrong first, then the most in all. */
export function ranked(group: ReadonlyMap<string, Counts>): [name: string, counts: Counts][] {
  return [...group].sort(
    ([nameA, a], [nameB, b]) => b.wrong - a.wrong || totalOf(b) - totalOf(a) || (nameA < nameB ? -1 : 1),
  );
}
