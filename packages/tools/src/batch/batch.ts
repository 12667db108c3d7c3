import { invalidInput } from "@time/instant/internal";
import type { Tool } from "../contract/tool.js";
import { Job, type JobOptions } from "./job.js";
import { type FileFacts, type Lot, type LotAnswer, type LotControl, lotAnswerer } from "./lot.js";
import { jsonLinesReader } from "./read/line-reader.js";
import { type Chunks, type Input, openInput, rowsOf } from "./read/open-input.js";
import type { Row } from "./read/row.js";
import { columnNames } from "./shape/column-names.js";
import { Hints } from "./tally/hints.js";
import { Summary } from "./tally/summary.js";

const TURN_MS = 10;

/** Does the work on each lot, here with `work` or on other threads, and gives the results in order. */
export type Sharing<Lot, Result> = (lots: AsyncIterable<Lot>, work: (lot: Lot) => Result) => AsyncIterable<Result>;

/** How a batch is run. */
export interface BatchOptions extends JobOptions {
  /** The row after this many gets an error line, and ends the batch. No limit by default. */
  readonly maxRows?: number;
  /** Once it is aborted, the next row gets its reason, a `TimeError`, as an error line, and ends the batch. */
  readonly signal?: AbortSignal;
  /** Awaited after every 10 ms of work, so that a server can attend to others: `setImmediate` of `timers/promises`. */
  readonly pause?: () => Promise<unknown>;
  /** Sees each answer and each error line. */
  readonly onAnswer?: (answer: object) => void;
  /** Is told of lines and columns that were passed over. */
  readonly onNote?: (text: string) => void;
  /** Lets other threads answer lots, each with a `lotAnswerer`. The four options that watch each row do not reach them. */
  readonly share?: Sharing<Lot, LotAnswer>;
  /** Has each row of more than so many characters answered elsewhere, as a lot of its own. `onAnswer` does not see it. */
  readonly longRows?: { readonly chars: number; readonly answer: (lot: Lot) => Promise<LotAnswer> };
}

/** One tool over the rows of any number of files. Bad options throw a `TimeError`. */
export class Batch {
  readonly summary: Summary;
  readonly hints: Hints;
  private readonly job: Job;
  private readonly answerLot: (lot: Lot, control?: LotControl) => LotAnswer;
  private lastFile: FileFacts | undefined;

  constructor(
    tool: Tool,
    private readonly options: BatchOptions = {},
  ) {
    this.job = new Job(tool, options, options.onNote);
    this.answerLot = lotAnswerer(new Job(tool, options));
    this.summary = new Summary(tool);
    this.hints = new Hints(this.job.shaping);
  }

  /** The answers to JSON Lines, JSON or a table. It throws if there is no usable header, or a named column is missing. */
  async *answerFile(chunks: Chunks, name?: string): AsyncGenerator<string, void, undefined> {
    const file = this.options.namesFiles ? name : undefined;
    const note = (text: string) => this.options.onNote?.(file === undefined ? text : `${file}: ${text}`);
    const names = columnNames(this.job.shaping);
    const input = await openInput(chunks, names, note, (columns) => {
      const outcomeOf = this.job.answerer(columns);
      return (row) => !("error" in outcomeOf(row).answer);
    });
    const ignored = input.columns?.filter((column) => column && !names.isKnown(column)) ?? [];
    if (ignored.length > 0) note(`columns that name no field of the tool: ${ignored.join(", ")}`);
    yield* this.answer(input, file);
  }

  /** The answers to rows, in pieces of whole lines. */
  async *answer({ columns, rows }: Input, file?: string): AsyncGenerator<string, void, undefined> {
    const last = this.lastFile;
    const origin = { index: (last?.index ?? 0) + 1, file, columns, firstColumns: last ? last.firstColumns : columns };
    this.lastFile = origin;
    const heading = this.job.writer.begin(columns);
    if (heading !== "") yield heading;

    async function* lots() {
      for await (const some of rows) if (some.length > 0) yield { origin, rows: some };
    }
    const { share, pause, onAnswer, longRows, maxRows = Number.POSITIVE_INFINITY } = this.options;
    let untilMs = pause && Date.now() + TURN_MS;
    for await (const next of share?.(lots(), this.answerLot) ?? lots()) {
      if ("pieces" in next) yield* this.take(next);
      let left = "rest" in next ? next.rest : next.rows;
      while (left[0]) {
        const error = this.reasonToStop(maxRows);
        const longAt = longRows && !error ? left.findIndex(({ text = "" }) => text.length > longRows.chars) : -1;
        const due = longAt < 0 ? left : left.slice(0, longAt || 1);
        const lot = { origin, rows: error ? [{ line: left[0].line, error }] : due };
        const control = { untilMs, maxRows: maxRows - this.summary.rows, onAnswer };
        const answer = longRows && longAt === 0 ? await longRows.answer(lot) : this.answerLot(lot, control);
        yield* this.take(answer);
        if (error) return;
        left = [...answer.rest, ...left.slice(due.length)];
        if (untilMs === undefined || Date.now() < untilMs) continue;
        await pause?.();
        untilMs = Date.now() + TURN_MS;
      }
    }
  }

  private take({ pieces, totals, hints }: LotAnswer): readonly string[] {
    this.summary.merge(totals);
    this.hints.merge(hints);
    return pieces;
  }

  private reasonToStop(maxRows: number): Row["error"] {
    if (this.summary.rows < maxRows) return this.options.signal?.reason;
    const fix = "Send the rest, from this line on, as another.";
    return invalidInput("request", `at most ${maxRows} rows in a batch`, maxRows + 1, fix);
  }
}

/**
 * Answers JSON Lines: one line for each request, in order. A bad row gets `{line, error}` in its place. `chunks` is
 * text cut anywhere. It is read only as fast as the answers are taken, and is closed when the caller stops taking them.
 */
export function runBatch(tool: Tool, chunks: Chunks, options?: BatchOptions): AsyncGenerator<string, void, undefined> {
  return new Batch(tool, options).answer({ rows: rowsOf(jsonLinesReader(), chunks) });
}
