import type { ArgumentVerdict, Verdict } from "../judge/turn.js";
import { verdictOf } from "./check-at-any-time.js";
import { type AuditOptions, type Judged, RecordJudge, type TraceFinding } from "./record-judge.js";
import { Repeats } from "./repeats.js";
import { AuditSummary } from "./summary.js";

/** What one record adds to an audit. */
export interface RecordCheck {
  readonly verdict: Verdict;
  readonly findings: readonly TraceFinding[];
  readonly arguments: readonly ArgumentVerdict[];
  /** How many of its calls an earlier record had. They are in none of the above. */
  readonly repeated: number;
}

/**
 * Judges records of any format in order, and counts each call once. Bad options throw a `TimeError`.
 *
 * @example new Audit({ zone: "UTC" }).add({ created: 1791560400, messages, tools }).verdict // "wrong"
 */
export class Audit {
  readonly summary: AuditSummary = new AuditSummary();
  private readonly repeats = new Repeats();
  private readonly judge: RecordJudge;

  constructor(options?: AuditOptions) {
    this.judge = new RecordJudge(options);
  }

  /** It throws a `TimeError` for a record that is no trace. */
  add(record: unknown): RecordCheck {
    return this.addJudged(this.judge.judge(record));
  }

  /** Adds a record that a `RecordJudge` has judged elsewhere, as on another thread. */
  addJudged(all: readonly Judged[]): RecordCheck {
    const added = all.filter(
      ({ mark, verdict }) => !this.repeats.has(mark, !mark.isEarlierTurn || verdict !== "unchecked"),
    );
    const repeated = all.length - added.length;
    this.summary.records++;
    this.summary.repeated += repeated;
    for (const judged of added) this.summary.add(judged);
    return {
      // That an earlier turn was right does not vouch for the record's own.
      verdict: verdictOf(added.filter(({ mark, verdict }) => !mark.isEarlierTurn || verdict === "wrong")),
      findings: added.flatMap(({ findings }) => findings),
      arguments: added.flatMap((judged) => judged.arguments),
      repeated,
    };
  }

  /** Counts a record that could not be read. */
  addError(): void {
    this.summary.records++;
    this.summary.errors++;
  }
}
