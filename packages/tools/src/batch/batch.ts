import { invalidInput } from "@time/instant/internal";
import { keepDigits, writeJson } from "@time/period-form/json";
import type { Door, Tool } from "../contract/tool.js";
import { errorLine } from "./error-line.js";
import { jsonLinesReader } from "./read/line-reader.js";
import { type Chunks, type Input, openInput, rowsOf } from "./read/open-input.js";
import type { Row } from "./read/row.js";
import { columnNames } from "./shape/column-names.js";
import { keeper, keptName } from "./shape/keeper.js";
import { fromLoggedCall, takesLoggedCalls } from "./shape/logged-call.js";
import { requestShaper } from "./shape/request-shaper.js";
import { type Shaping, type ShapingOptions, shapingOf } from "./shape/shaping.js";
import { Hints } from "./tally/hints.js";
import { Summary } from "./tally/summary.js";
import { csvWriter } from "./write/csv-writer.js";
import { jsonLinesWriter, type Outcome, type Writer } from "./write/json-lines-writer.js";

const TURN_MS = 10;
// Answers can be far longer than their rows. This stays below the 128 kB from which V8 gives a string a page of its own.
const PIECE_CHARS = 120_000;

/** How a batch is run. */
export interface BatchOptions extends ShapingOptions {
  /** Leave its clock out for logged rows, which must not be judged by today's date. */
  readonly door?: Door;
  readonly format?: "jsonl" | "csv";
  /** Whether an error line says which file it is from. */
  readonly namesFiles?: boolean;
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
}

/** One tool over the rows of any number of files. Bad options throw a `TimeError`. */
export class Batch {
  readonly summary: Summary;
  readonly hints: Hints;
  private readonly shaping: Shaping;
  /** Whether an answer may hold values of its row. Only then are long numbers looked for, which takes time. */
  private readonly copiesInput: boolean;
  private readonly writer: Writer;

  constructor(
    private readonly tool: Tool,
    private readonly options: BatchOptions = {},
  ) {
    const { manifest } = tool;
    this.shaping = shapingOf(manifest, options);
    const { arguments: args, calls } = manifest.input_schema.properties ?? {};
    this.copiesInput = Boolean(args ?? calls) || this.shaping.keeps.length > 0;
    this.summary = new Summary(tool);
    this.hints = new Hints(this.shaping);
    const layout = {
      requestSchema: this.shaping.schema,
      answerSchema: manifest.output_schema,
      keptNames: this.shaping.keeps.map((path) => keptName(manifest, path)),
      placeKeys: options.namesFiles ? ["file", "line"] : ["line"],
      note: (text: string) => options.onNote?.(text),
    };
    this.writer =
      options.format === "csv" ? csvWriter(layout) : jsonLinesWriter(this.copiesInput ? writeJson : JSON.stringify);
  }

  /** The answers to JSON Lines, JSON or a table. It throws if there is no usable header, or a named column is missing. */
  async *answerFile(chunks: Chunks, name?: string): AsyncGenerator<string, void, undefined> {
    const file = this.options.namesFiles ? name : undefined;
    const note = (text: string) => this.options.onNote?.(file === undefined ? text : `${file}: ${text}`);
    const names = columnNames(this.shaping);
    const input = await openInput(chunks, names, note, (columns) => {
      const outcomeOf = this.answerer(columns, file);
      return (row) => !("error" in outcomeOf(row).answer);
    });
    const ignored = input.columns?.filter((column) => column && !names.isKnown(column)) ?? [];
    if (ignored.length > 0) note(`columns that name no field of the tool: ${ignored.join(", ")}`);
    yield* this.answer(input, file);
  }

  /** The answers to rows, in pieces of whole lines. */
  async *answer({ columns, rows }: Input, file?: string): AsyncGenerator<string, void, undefined> {
    const { pause, onAnswer } = this.options;
    const outcomeOf = this.answerer(columns, file);
    let text = this.writer.begin(columns);
    let turnStartMs = Date.now();
    for await (const lot of rows) {
      for (const row of lot) {
        const error = this.reasonToStop();
        const outcome = outcomeOf(error ? { line: row.line, error } : row);
        this.summary.add(outcome.answer);
        this.hints.add(outcome);
        onAnswer?.(outcome.answer);
        text += this.writer.write(outcome);
        if (error) return yield text;
        if (text.length < PIECE_CHARS && !(pause && Date.now() - turnStartMs >= TURN_MS)) continue;
        yield text;
        text = "";
        await pause?.();
        turnStartMs = Date.now();
      }
      if (text !== "") yield text;
      text = "";
    }
  }

  private reasonToStop(): Row["error"] {
    const { maxRows = Number.POSITIVE_INFINITY, signal } = this.options;
    if (this.summary.rows < maxRows) return signal?.reason;
    const fix = "Send the rest, from this line on, as another.";
    return invalidInput("request", `at most ${maxRows} rows in a batch`, maxRows + 1, fix);
  }

  /** A function that never throws: a bad row's answer is its error line. */
  private answerer(columns: Input["columns"], file: string | undefined): (row: Row) => Outcome {
    const { tool, shaping, options } = this;
    const shape = requestShaper(shaping, columns);
    const keep = keeper(tool.manifest, shaping.keeps, columns);
    const isLogged = takesLoggedCalls(shaping.schema);
    return (row) => {
      let kept: Outcome["kept"];
      let request: Outcome["request"];
      try {
        if (this.copiesInput && !columns && row.text && !row.error) keepDigits(row.value, row.text);
        kept = keep(row);
        if (row.error) throw row.error;
        request = shape(row);
        return { row, request, kept, answer: tool.execute(isLogged ? fromLoggedCall(request) : request, options.door) };
      } catch (error) {
        return { row, request, kept, answer: errorLine(error, row.line, file) };
      }
    };
  }
}

/**
 * Answers JSON Lines: one line for each request, in order. A bad row gets `{line, error}` in its place. `chunks` is
 * text cut anywhere. It is read only as fast as the answers are taken, and is closed when the caller stops taking them.
 */
export function runBatch(tool: Tool, chunks: Chunks, options?: BatchOptions): AsyncGenerator<string, void, undefined> {
  return new Batch(tool, options).answer({ rows: rowsOf(jsonLinesReader(), chunks) });
}
