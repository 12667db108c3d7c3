import type { PlacedFinding, ReportData } from "@time/audit/report";
import {
  Audit,
  type AuditOptions,
  type AuditSummary,
  type Held,
  Hindsight,
  type RecordCheck,
  traceIn,
} from "@time/audit/traces";
import type { Sharing } from "../batch/batch.js";
import { type Chunks, openJson } from "../batch/read/open-input.js";
import type { ErrorBody } from "../contract/error-body.js";
import { LIMITS } from "../contract/limits.js";
import { type JudgedRow, lotJudge, type TraceLot } from "./judge-rows.js";

/** How many findings are kept for the report. */
const MAX_REPORTED = 1000;

/** One record's line of output. */
export type AuditLine = {
  readonly file?: string | undefined;
  readonly line: number;
  readonly id?: string | number | undefined;
} & (RecordCheck | ErrorBody);

type WholeRow = Exclude<JudgedRow, { message: unknown }>;

/** Messages that follow one another in a file, and are one record. */
interface Gathered {
  readonly line: number;
  readonly list: number | undefined;
  readonly trace: string | undefined;
  readonly messages: unknown[];
  chars: number;
}

/** An audit of any number of files. It is also what a report takes. Bad options throw a `TimeError`. */
export class TraceBatch implements ReportData {
  readonly summary: AuditSummary;
  readonly findings: PlacedFinding[] = [];
  private readonly audit: Audit;
  private readonly judgeLot: (lot: TraceLot) => JudgedRow[];

  constructor(
    options: AuditOptions,
    private readonly share?: Sharing<TraceLot, JudgedRow[]> | undefined,
  ) {
    this.audit = new Audit(options);
    this.summary = this.audit.summary;
    this.judgeLot = lotJudge(options);
  }

  /** The lines for the records of JSON or JSON Lines, in order. It throws a `TimeError` for a file that is neither. */
  async *checkFile(chunks: Chunks, file?: string): AsyncGenerator<AuditLine[], void, undefined> {
    const input = await openJson(chunks, LIMITS.maxRecordChars);
    async function* lots() {
      for await (const rows of input) if (rows.length > 0) yield { rows };
    }
    const hindsight = new Hindsight<WholeRow>();
    const lineOf = (held: Held<WholeRow>) => this.lineOf(held, file);
    let gathered: Gathered | undefined;
    const finish = (): AuditLine[] => {
      const rows = gathered
        ? [{ line: gathered.line, value: { messages: gathered.messages, trace_id: gathered.trace } }]
        : [];
      gathered = undefined;
      return this.judgeLot({ rows }).flatMap(add);
    };
    const add = (row: JudgedRow): AuditLine[] => {
      if (!("message" in row)) {
        const before = gathered ? finish() : [];
        return [...before, ...hindsight.push(row, "judged" in row ? row.judged : []).map(lineOf)];
      }
      const { line, list, message, chars } = row;
      const trace = traceIn(message as Record<string, unknown>) ?? gathered?.trace;
      const goesOn =
        gathered && gathered.list === list && gathered.trace === trace && gathered.chars < LIMITS.maxRecordChars;
      const lines = goesOn ? [] : finish();
      gathered ??= { line, list, trace, messages: [], chars: 0 };
      gathered.messages.push(message);
      gathered.chars += chars;
      return lines;
    };
    try {
      for await (const next of this.share?.(lots(), this.judgeLot) ?? lots()) {
        yield (Array.isArray(next) ? next : this.judgeLot(next)).flatMap(add);
      }
    } finally {
      // Also when the file turns out to be cut short.
      yield [...finish(), ...hindsight.end().map(lineOf)];
    }
  }

  private lineOf({ item: row, judged }: Held<WholeRow>, file: string | undefined): AuditLine {
    const { line } = row;
    if ("error" in row) {
      this.audit.addError();
      return { file, line, error: row.error };
    }
    const { verdict, findings, arguments: verdicts, repeated } = this.audit.addJudged(judged);
    for (const finding of findings)
      if (this.findings.length < MAX_REPORTED) this.findings.push({ ...finding, file, line });
    return { verdict, findings, arguments: verdicts, repeated, file, line, id: row.id };
  }
}
